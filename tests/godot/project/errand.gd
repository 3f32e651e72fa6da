extends SceneTree
## Sends a CharacterBody2D through the street with a drum, and has the level's hero carry a node.
## After each stretch it saves the picture, and prints where things are.

const Shots := preload("shots.gd")

var _level: UpstageLevel
var _camera: Camera2D
var _objects: Dictionary[String, UpstageObject] = {}
var _sprite: Sprite2D
var _count: int = 0


func _initialize() -> void:
	_level = Shots.add_level(root, "res://levels/street.game.json")
	_camera = Shots.add_camera(root, Vector2(0, -240))
	await process_frame
	var walker: UpstageBody = _add_node("walker", Vector2(10, 44), Vector3i(16, 40, 6))
	_sprite = walker.get_parent().get_child(0)
	walker.sockets = {"grip": Vector3i(5, 30, 0)}
	var box: UpstageBody = _add_node("box", Vector2(9, 15), Vector3i(18, 12, 6))
	box.role = UpstageBody.Role.SCENERY
	_objects = {"walker": walker.object, "box": box.object}
	for id: String in ["hero", "road-drum"]:
		_objects[id] = _level.get_object(id)
	walker.object.position = Vector3i(190, 0, 60)
	box.object.position = Vector3i(112, 0, 122)
	await _stretch(Vector3.ZERO, 0)
	await _stretch(Vector3(-1.5, 0, 0), 60)
	walker.object.hold(_objects["road-drum"], "grip")
	await _stretch(Vector3(0, 1, 0), 50)
	await _stretch(Vector3(-2, -0.2, 0), 25, true)
	await _stretch(Vector3(0, 0, 1), 32, true)
	_camera.position.x = 37
	await _stretch(Vector3(1, 0, 0), 20)
	_objects["road-drum"].put_down()
	await _stretch(Vector3(0, 0, 1), 10)
	_objects.hero.hold(box.object, "grip")
	await _stretch(Vector3.ZERO, 0)
	_objects.hero.flipped = true
	_objects.hero.position = Vector3i(100, 0, 84)
	await _stretch(Vector3.ZERO, 0)
	quit()


func _add_node(art: String, origin: Vector2, size: Vector3i) -> UpstageBody:
	var node: CharacterBody2D = CharacterBody2D.new()
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = load("res://street/%s.png" % art)
	sprite.position = sprite.texture.get_size() / 2.0 - origin
	var body: UpstageBody = UpstageBody.new()
	body.size = size
	node.add_child(sprite)
	node.add_child(body)
	_level.add_child(node)
	return body


func _stretch(step: Vector3, ticks: int, lands: bool = false) -> void:
	if step.x != 0.0:
		_sprite.flip_h = step.x < 0.0
	for _tick: int in ticks:
		_objects.walker.move_body(step)
	if lands:
		_objects.walker.move_body(Vector3(0, -100, 0))
	(await Shots.take(self)).save_png("%s/%d.png" % [OS.get_cmdline_user_args()[0], _count])
	_count += 1
	var objects: Dictionary = {}
	for id: String in _objects:
		objects[id] = _record_of(_objects[id])
	var view: Array[int] = [int(_camera.position.x), int(_camera.position.y), 400, 240]
	print("moment ", JSON.stringify({"view": view, "objects": objects}))


func _record_of(object: UpstageObject) -> Dictionary:
	var at: Vector3i = object.position
	var record: Dictionary = {"at": [at.x, at.y, at.z], "flipX": object.flipped}
	var holder: UpstageObject = object.get_holder()
	if holder != null:
		record.heldBy = {"object": _objects.find_key(holder), "socket": "grip"}
		record.flipX = object.flipped != holder.flipped
	return record
