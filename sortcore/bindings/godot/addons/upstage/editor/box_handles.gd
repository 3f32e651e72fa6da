@tool
extends RefCounted
## The handles that resize the box of an UpstageBody in the viewport.

enum Handle { LEFT, RIGHT, FAR, NEAR, TOP }

const PROPERTIES: Array[StringName] = [&"position", &"size", &"outline", &"corner"]
const RADIUS: float = 8.0

var _body: UpstageBody
var _history: EditorUndoRedoManager
var _dragged: Handle
## The body's properties when the drag began. It is empty between drags.
var _before: Dictionary[StringName, Variant] = {}


func _init(body: UpstageBody, history: EditorUndoRedoManager) -> void:
	_body = body
	_history = history


func draw(overlay: Control) -> void:
	if not _is_in_view():
		return
	var icon: Texture2D = overlay.get_theme_icon(&"EditorHandle", &"EditorIcons")
	for handle: Handle in Handle.values():
		overlay.draw_texture(icon, position_of(handle) - icon.get_size() / 2.0)


## Returns whether the event belonged to a drag.
func take(event: InputEvent) -> bool:
	if not _is_in_view():
		return false
	var button: InputEventMouseButton = event as InputEventMouseButton
	var is_left: bool = button != null and button.button_index == MOUSE_BUTTON_LEFT
	if _before.is_empty():
		return is_left and button.pressed and _begin(button.position)
	if event is InputEventMouseMotion:
		_drag_to(_to_screen().affine_inverse() * (event as InputEventMouseMotion).position)
	elif is_left:
		_commit()
	elif event.is_action_pressed(&"ui_cancel") or event.is_pressed() and button != null:
		for property: StringName in PROPERTIES:
			_body.set(property, _before[property])
		_before.clear()
	return true


## Returns where a handle is in the viewport.
func position_of(handle: Handle) -> Vector2:
	var half: Vector2 = Vector2(_body.size.x, _body.size.z) / 2.0
	var points: Array[Vector2] = [Vector2(-half.x, 0), Vector2(half.x, 0), Vector2(0, -half.y)]
	points.append(Vector2(0, half.y))
	if _body.outline == UpstageBody.Outline.DIAMOND:
		var corners: PackedVector2Array = _body.get_footprint()
		points = [corners[0], corners[2], corners[3], corners[1]]
	points.append(points[Handle.FAR] + Vector2(0, -_body.size.y))
	return _to_screen() * points[handle]


func _is_in_view() -> bool:
	return is_instance_valid(_body) and _body.is_visible_in_tree()


func _to_screen() -> Transform2D:
	return _body.get_viewport_transform() * _body.global_transform


func _begin(pointer: Vector2) -> bool:
	var reach: float = RADIUS * EditorInterface.get_editor_scale()
	var is_found: bool = false
	for handle: Handle in Handle.values():
		if position_of(handle).distance_to(pointer) <= reach:
			reach = position_of(handle).distance_to(pointer)
			_dragged = handle
			is_found = true
	if is_found:
		for property: StringName in PROPERTIES:
			_before[property] = _body.get(property)
	return is_found


## Moves one side to a point of the body's space. The opposite side stays.
func _drag_to(point: Vector2) -> void:
	if _body.outline == UpstageBody.Outline.AUTOMATIC:
		_body.outline = UpstageBody.Outline.RECTANGLE
	var size: Vector3i = _body.size
	if _dragged == Handle.TOP:
		_body.size.y = roundi(-point.y - size.z / 2.0)
		return
	var outward: Vector2 = [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN][_dragged]
	var axis: int = Vector3i.AXIS_X if outward.x != 0.0 else Vector3i.AXIS_Z
	var length: int = maxi(roundi(point.dot(outward) + size[axis] / 2.0), 0)
	_body.position += _body.transform.basis_xform(outward * (length - size[axis]) / 2.0)
	size[axis] = length
	_body.size = size
	if _body.outline == UpstageBody.Outline.DIAMOND and outward.y != 0.0 and size.x > 0:
		_body.corner = clampf(0.5 + outward.y * point.x / size.x, 0.0, 1.0)


func _commit() -> void:
	if PROPERTIES.any(func(name: StringName) -> bool: return _body.get(name) != _before[name]):
		_history.create_action("Resize the box of " + _body.name)
		for property: StringName in PROPERTIES:
			_history.add_do_property(_body, property, _body.get(property))
			_history.add_undo_property(_body, property, _before[property])
		_history.commit_action()
	_before.clear()
