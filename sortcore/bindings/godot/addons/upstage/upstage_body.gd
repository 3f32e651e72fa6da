@tool
@icon("icons/body.svg")
class_name UpstageBody
extends Node2D
## Gives its parent a shape, a role and a height, for an [UpstageSort] or an [UpstageLevel] above.
##
## Put it where the parent touches the ground. The parent and all its children then sort as one
## thing. A child that has an UpstageBody of its own, such as a shadow, sorts by itself.

## Emitted when the shape, the role or the place of the body changes.
signal changed
## Emitted when [member height] changes.
signal height_changed

enum Role {
	SCENERY, ## It sorts by its shape.
	CHARACTER, ## Characters pass through each other, and sort by their feet without flicker.
	EFFECT, ## A spark or a bullet. It sorts by one point.
	SHADOW, ## It lies on what is below it, and under what stands there.
}

enum Outline {
	AUTOMATIC, ## The shape of a prop, or else the collision shapes, or else the rectangle.
	RECTANGLE, ## A box that faces the viewer.
	DIAMOND, ## An isometric box.
	ELLIPSE, ## A cylinder.
}

const COLOR: Color = Color(1.0, 0.62, 0.2)

## The rules that the parent sorts by.
@export var role: Role = Role.CHARACTER:
	set(value):
		role = value
		_note_change()

## How far the parent is above the ground. Its picture is drawn that much higher. Its position, its
## collision shapes and its lights stay on the ground.
@export_range(0, 256, 1, "or_greater", "or_less", "suffix:px") var height: float = 0.0:
	set(value):
		if height != value:
			height = value
			height_changed.emit()

## If [code]false[/code], it sorts by its shape, but blocks nobody and is no ground.
@export var solid: bool = true:
	set(value):
		solid = value
		_note_change()

@export_group("Shape")
## The footprint of the box.
@export var outline: Outline = Outline.AUTOMATIC:
	set(value):
		outline = value
		_note_change()
		notify_property_list_changed()

## The width, the height and the depth of the box, as they appear on screen. With no height it is
## flat, as a rug is.
@export var size: Vector3i = Vector3i(16, 32, 8):
	set(value):
		size = value.maxi(0)
		_note_change()

## Where the near corner of a diamond is, from 0 at the left to 1 at the right. A long wall has it
## near one end.
@export_range(0.0, 1.0, 0.01) var corner: float = 0.5:
	set(value):
		corner = value
		_note_change()

## A prop of the level or of [member UpstageSort.shapes], such as [code]"street/hero"[/code]. It
## gives the shape and the sockets.
@export var prop: String = "":
	set(value):
		prop = value
		_note_change()

@export_group("")
## The places where it can hold things, by name: right, up and away from the viewer. They are
## mirrored when its sprite is.
@export var sockets: Dictionary[String, Vector3i] = {}:
	set(value):
		sockets = value
		_note_change()

## The layer of the level that it joins. The default is the top layer that sorts by shapes.
@export var layer: String = "":
	set(value):
		layer = value
		_note_change()

## The parent as the sorter knows it, for pins, holding and moving. It is [code]null[/code] outside
## an [UpstageSort].
var object: UpstageObject:
	get:
		var sorter: UpstageSort = get_sorter()
		return sorter.get_object_of(get_parent()) if sorter != null else null


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		set_notify_local_transform(true)
		update_configuration_warnings()
	elif what == NOTIFICATION_ENTER_CANVAS or what == NOTIFICATION_CHILD_ORDER_CHANGED:
		_leave_canvas_if_empty()
	elif what == NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		_note_change()
	elif what == NOTIFICATION_DRAW and Engine.is_editor_hint():
		_draw_box()


func _validate_property(property: Dictionary) -> void:
	if property.name == "corner" and outline != Outline.DIAMOND:
		property.usage = PROPERTY_USAGE_NO_EDITOR


func _get_configuration_warnings() -> PackedStringArray:
	var parent: Node = get_parent()
	if parent is not Node2D or parent is UpstageSort:
		return ["Make it a child of the node that it describes, such as a body or a sprite."]
	if parent.find_children("*", "UpstageBody", false, false).size() > 1:
		return ["Its parent has several of these. Only one counts."]
	var sorter: UpstageSort = get_sorter()
	if sorter == null:
		# A character's own scene gets its sorter from the scene that it is put into.
		return [] if parent == owner else ["It needs an UpstageSort or an UpstageLevel above it."]
	return sorter._stage.warnings_for(prop, layer) if sorter._stage else PackedStringArray()


## Returns the nearest [UpstageSort] above it, or [code]null[/code].
func get_sorter() -> UpstageSort:
	var node: Node = get_parent()
	while node != null and node is not UpstageSort:
		node = node.get_parent()
	return node


## Returns the corners of the box on the ground, in this node's space.
func get_footprint() -> PackedVector2Array:
	var half: Vector2 = Vector2(size.x, size.z) / 2.0
	match outline:
		Outline.DIAMOND:
			var near: Vector2 = Vector2(half.x * (2.0 * corner - 1.0), half.y)
			var left: Vector2 = Vector2(-half.x, half.y * (1.0 - 2.0 * corner))
			return [left, near, -left, -near]
		Outline.ELLIPSE:
			var points: PackedVector2Array = []
			for step: int in 24:
				points.append(Vector2.from_angle(TAU * step / 24.0) * half)
			return points
	return [-half, Vector2(-half.x, half.y), half, Vector2(half.x, -half.y)]


func _note_change() -> void:
	changed.emit()
	if Engine.is_editor_hint():
		queue_redraw()
		update_configuration_warnings()


## In a game it draws nothing, and the renderer would visit it in each frame all the same.
func _leave_canvas_if_empty() -> void:
	var parent: CanvasItem = get_parent() as CanvasItem
	if is_inside_tree() and parent != null and not top_level and not Engine.is_editor_hint():
		var item: RID = parent.get_canvas_item() if get_child_count() > 0 else RID()
		RenderingServer.canvas_item_set_parent(get_canvas_item(), item)


func _draw_box() -> void:
	# A faint box counts only if nothing else gives a shape.
	var color: Color = Color(COLOR, 0.35 if outline == Outline.AUTOMATIC else 1.0)
	var base: PackedVector2Array = get_footprint()
	var up: Vector2 = Vector2(0, -size.y)
	if not Geometry2D.triangulate_polygon(base).is_empty():
		draw_colored_polygon(base, Color(color, color.a * 0.3))
	for index: int in base.size():
		var point: Vector2 = base[index]
		draw_line(base[index - 1], point, color)
		draw_line(base[index - 1] + up, point + up, color)
		if index % maxi(base.size() >> 2, 1) == 0:
			draw_line(point, point + up, color)
