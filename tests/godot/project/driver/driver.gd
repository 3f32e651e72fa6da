@tool
extends EditorPlugin
## Uses the add-on in Godot's editor as a designer would, and prints what comes of it.

var _scene: Node2D
var _results: Dictionary = {}


func _ready() -> void:
	if OS.get_cmdline_user_args().is_empty():
		return
	await _wait(func() -> bool: return not EditorInterface.get_resource_filesystem().is_scanning())
	await _wait(func() -> bool: return EditorInterface.get_edited_scene_root() != null)
	EditorInterface.set_main_screen_editor("2D")
	_scene = EditorInterface.get_edited_scene_root()
	await _show_and_reload_level()
	await _drag_box()
	await _fit_shapes()
	EditorInterface.save_scene()
	print("results ", JSON.stringify(_results))
	get_tree().quit()


func _show_and_reload_level() -> void:
	var level: UpstageLevel = _scene.get_node("Level")
	await _frames(3)
	var picture: Image = EditorInterface.get_editor_viewport_2d().get_texture().get_image()
	var corner: Vector2 = level.get_viewport_transform() * level.to_global(Vector2(0, -240))
	picture.get_region(Rect2i(corner, Vector2i(400, 240))).save_png("res://../level.png")
	var path: String = ProjectSettings.globalize_path("res://street/street.level.json")
	var text: String = FileAccess.get_file_as_string(path).replace("[80, 0, 58]", "[90, 0, 58]")
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	var folder: String = ProjectSettings.globalize_path("res://levels")
	OS.execute("upstage-cli", ["export", path, "--target", "godot", "-o", folder])
	await _wait(func() -> bool: return level.get_object("taxi").position.x == 90)
	_results.taxi = level.get_object("taxi").position.x


func _drag_box() -> void:
	var body: UpstageBody = _scene.get_node("Sorter/Hydrant/Body")
	await _select(body)
	await _drag(body, Vector2(20, 0), Vector2(50, 0))
	_results.wider = str([body.size, body.position, body.outline, body.object.get_solid().size.x])
	await _drag(body, Vector2(0, -50), Vector2(0, -70))
	_results.taller = str(body.size)
	for _undo: int in 2:
		var key: InputEventKey = InputEventKey.new()
		key.keycode = KEY_Z
		key.ctrl_pressed = true
		for pressed: bool in [true, false]:
			key.pressed = pressed
			await _send(key.duplicate())
	_results.undone = str([body.size, body.position, body.outline])


func _fit_shapes() -> void:
	var sorter: UpstageSort = _scene.get_node("Sorter")
	var taxi: Sprite2D = sorter.get_node("Taxi")
	_results.depth_before = sorter.get_object_of(taxi).get_solid().size.z
	await _select(sorter)
	for button: Button in EditorInterface.get_inspector().find_children("*", "Button", true, false):
		if button.text == "Fit Shapes in Upstage":
			await _press(button.get_global_rect().get_center(), true)
			await _press(button.get_global_rect().get_center(), false)
			break
	await _wait(func() -> bool: return not sorter.shapes.is_empty())
	_results.depth_fitted = sorter.get_object_of(taxi).get_solid().size.z
	# The designer changes the shape in Upstage, and comes back.
	var path: String = "res://upstage/shapes.props.json"
	var props: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	props.props.taxi.shape = {"kind": "box", "min": [0, 0, 0], "size": [9, 9, 77]}
	FileAccess.open(path, FileAccess.WRITE).store_string(JSON.stringify(props).replace(".0", ""))
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await _wait(func() -> bool: return sorter.get_object_of(taxi).get_solid().size.z == 77)
	_results.depth_edited = sorter.get_object_of(taxi).get_solid().size.z
	await _wait(func() -> bool: return not EditorInterface.get_resource_filesystem().is_scanning())


func _select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	await _frames(5)


## The two points are in the body's space.
func _drag(body: UpstageBody, from: Vector2, to: Vector2) -> void:
	var container: Control = EditorInterface.get_editor_viewport_2d().get_parent()
	var to_window: Transform2D = body.get_viewport_transform() * body.global_transform
	to_window = to_window.translated(container.global_position)
	await _press(to_window * from, true)
	await _move(to_window * to, MOUSE_BUTTON_MASK_LEFT)
	await _press(to_window * to, false)


func _move(at: Vector2, buttons: int) -> void:
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = at
	motion.button_mask = buttons
	await _send(motion)


func _press(at: Vector2, pressed: bool) -> void:
	if pressed:
		await _move(at, 0)
	var button: InputEventMouseButton = InputEventMouseButton.new()
	button.position = at
	button.button_index = MOUSE_BUTTON_LEFT
	button.pressed = pressed
	await _send(button)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	await _frames(2)


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame


## It gives up after a minute, and the results then show what did not happen.
func _wait(is_done: Callable) -> void:
	var end: int = Time.get_ticks_msec() + 60_000
	await _frames(5)
	while not is_done.call() and Time.get_ticks_msec() < end:
		await _frames(1)
