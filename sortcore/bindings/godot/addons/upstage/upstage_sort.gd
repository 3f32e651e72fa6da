@tool
@icon("icons/sort.svg")
class_name UpstageSort
extends Node2D
## Draws its descendants in the right order, by their shapes.
##
## Use it in place of a node with [member CanvasItem.y_sort_enabled]. It sorts sprites, bodies and
## the cells of a [TileMapLayer], and changes none of their properties. As with Y-sort,
## [member CanvasItem.z_index] wins over the order.
## [br][br]
## A thing's shape comes from [member shapes], or else from its collision shapes, or else from the
## box of its [UpstageBody]. A thing with none of those sorts by a line, as with Y-sort.

## Emitted when a file cannot be used. The cause is in Godot's output too.
signal load_failed(cause: String)

## The direction that the art is drawn from.
enum View { HEAD_ON, OBLIQUE, ISOMETRIC, TOP_DOWN }

const DrawHook := preload("internal/draw_hook.gd")
const FileWatch := preload("internal/file_watch.gd")
const PropLibrary := preload("internal/prop_library.gd")
const Stage := preload("internal/stage.gd")

## The pixels around the screen that are sorted too, for smoothed cameras and small overhangs.
const VIEW_MARGIN: float = 64.0

## An export of Upstage whose props are matched to the textures of the descendants.
## [b]Fit Shapes in Upstage[/b] makes one.
@export_file("*.game.json") var shapes: String = "":
	set(value):
		shapes = value
		_restart()

## Guides [b]Fit Shapes in Upstage[/b]. An isometric [TileSet] overrules it.
@export var view: View = View.TOP_DOWN

## Sends the textures to Upstage, which fits their shapes and opens them for review.
@export_tool_button("Fit Shapes in Upstage", "ExternalLink") var fit_button: Callable:
	get:
		return _fit_shapes

## If [code]true[/code], tiles of a Y-sorted [TileMapLayer] sort as one thing where they are
## neighbours both on the map and in their sheet, as the tiles of a tree are.
@export var join_tiles: bool = true:
	set(value):
		join_tiles = value
		_restart()

## If [code]true[/code], Godot's own Y-sort decides the order. Switch it to compare the two.
@export var use_y_sort: bool = false

## An area that is sorted beside what this node's viewport shows. A split screen or a minimap needs
## it.
@export var extra_view: Rect2 = Rect2()

@warning_ignore("unused_private_class_variable")
var _draw_hook: DrawHook = DrawHook.new(_before_drawing)
var _stage: Stage
var _must_start: bool = true
var _was_drawn: bool = false
var _error: String = ""
var _files: FileWatch = FileWatch.new()
var _unspent_time: float = 0.0


# Godot calls this in every script of a node, so a game's script that extends this one needs no
# calls of super.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			if _stage != null:
				_stage.nodes.start()
			# The descendants may ask for their objects as soon as they are ready.
			_start_if_needed()
		NOTIFICATION_EXIT_TREE:
			if _stage != null:
				_stage.nodes.stop()
		NOTIFICATION_INTERNAL_PROCESS:
			_on_frame(get_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _error.is_empty() else [_error]


## Sorts now. This happens by itself before each frame is drawn.
func update() -> void:
	_start_if_needed()
	if _stage == null or not is_inside_tree():
		return
	var to_screen: Transform2D = get_global_transform_with_canvas()
	to_screen = get_viewport().global_canvas_transform * to_screen
	if to_screen.determinant() == 0.0:
		_stage.update(Rect2i(), use_y_sort)
		return
	var from_screen: Transform2D = to_screen.affine_inverse()
	# In the editor, backdrops stay where they are stored.
	if not Engine.is_editor_hint():
		var centre: Vector2i = Vector2i((from_screen * get_viewport_rect().get_center()).floor())
		_stage.world.set_camera(centre.x, centre.y)
	_stage.update(_area_in_view(from_screen), use_y_sort)


## Reads [param node] and its descendants again, or all descendants. Call it after a change that
## Godot does not announce: of a collision shape, or of [member CanvasItem.y_sort_enabled].
func refresh(node: Node = null) -> void:
	if _stage != null:
		_stage.nodes.touch_all(self if node == null else node)


## Returns the object that [param node] is sorted as, or [code]null[/code] if it is not sorted.
func get_object_of(node: Node) -> UpstageObject:
	_start_if_needed()
	return _object_for(_stage.nodes.handle_of(node)) if _stage != null else null


## Returns the height of the highest top at [param point], among the solids that begin at or below
## it. Ask at the height of a character's head. The bare ground has the height 0.
func get_ground_height(point: Vector3i, ignored: UpstageObject = null) -> int:
	_start_if_needed()
	if _stage == null:
		return 0
	_stage.nodes.review_touched()
	return _stage.world.get_ground(point, ignored._handle if ignored != null else 0)


## Sets the highest ledge that [method UpstageObject.move_body] walks up, and the area that it stays
## in. With -1 and an empty area, the level decides. Call it again after the level has loaded again.
func set_walk(step: int = -1, area: Rect2i = Rect2i()) -> void:
	_start_if_needed()
	if _stage != null and not _stage.world.set_walk(step, area):
		push_error("Upstage: " + _stage.world.get_error())


## Returns the objects and tiles whose shapes reach into [param box].
func find_overlaps(box: AABB) -> Array[UpstageObject]:
	_start_if_needed()
	if _stage == null:
		return []
	_stage.nodes.review_touched()
	return _objects_for(_stage.world.find_overlaps(Vector3i(box.position), Vector3i(box.size)))


func _on_frame(delta: float) -> void:
	if _files.has_changed(delta):
		_restart()
	# Godot draws no frame without a window, but the game may still ask where things are.
	if not _was_drawn:
		update()
	_was_drawn = false
	_unspent_time += delta * 1000.0
	_pass_time(int(_unspent_time))
	_unspent_time -= int(_unspent_time)


func _before_drawing() -> void:
	_was_drawn = true
	update()


## UpstageLevel plays its animations here.
func _pass_time(_milliseconds: int) -> void:
	pass


func _restart() -> void:
	_must_start = true


func _start_if_needed() -> void:
	if not _must_start or not is_inside_tree():
		return
	_must_start = false
	set_process_internal(true)
	_error = ""
	_files = FileWatch.new()
	var library: PropLibrary = PropLibrary.new()
	if not shapes.is_empty():
		_report(library.add_export(_files.watch(shapes)))
	_start(library)
	update_configuration_warnings()


## UpstageLevel starts with a world that has its level.
func _start(library: PropLibrary) -> void:
	_replace_stage(UpstageWorld.new(), library, [])


func _replace_stage(world: UpstageWorld, library: PropLibrary, pages: Array[Texture2D]) -> void:
	if _stage != null:
		_stage.nodes.stop()
	_stage = Stage.new(self, world, library, pages)
	_stage.nodes.joins_tiles = join_tiles
	_stage.nodes.start()


## Returns whether there was a cause to report.
func _report(cause: String) -> bool:
	if not cause.is_empty():
		_error = cause
		push_error("Upstage: " + cause)
		load_failed.emit(cause)
	return not cause.is_empty()


func _area_in_view(from_screen: Transform2D) -> Rect2i:
	var area: Rect2 = from_screen * get_viewport_rect().grow(VIEW_MARGIN)
	if extra_view.has_area():
		area = area.merge(extra_view)
	return Rect2i(area.grow(1.0).intersection(Rect2(-9e7, -9e7, 18e7, 18e7)))


func _object_for(handle: int) -> UpstageObject:
	var objects: Dictionary[int, UpstageObject] = _stage.sorting.objects
	if handle != 0 and not objects.has(handle):
		objects[handle] = UpstageObject.new(self, handle)
	return objects.get(handle)


func _objects_for(handles: Array) -> Array[UpstageObject]:
	var objects: Array[UpstageObject] = []
	objects.assign(handles.map(_object_for))
	return objects


func _fit_shapes() -> void:
	# A game has no editor, so this script is loaded only when it is needed.
	var script: GDScript = get_script()
	while script.get_global_name() != &"UpstageSort":
		script = script.get_base_script()
	var fitting: GDScript = load(script.resource_path.get_base_dir() + "/editor/fitting.gd")
	fitting.call(&"fit_and_review", self)
