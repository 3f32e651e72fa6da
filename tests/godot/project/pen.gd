extends SceneTree
## Saves pictures of the alley with a node in its pen, through a camera that zooms.

const Shots := preload("shots.gd")


func _initialize() -> void:
	var level: UpstageLevel = Shots.add_level(root, "res://levels/alley.game.json")
	var camera: Camera2D = Shots.add_camera(root, Vector2(190, -100))
	await process_frame
	var node: Node2D = Node2D.new()
	node.position = Vector2(252, -30)
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = load("res://street/walker.png")
	sprite.position = sprite.texture.get_size() / 2.0 - Vector2(10, 44)
	var body: UpstageBody = UpstageBody.new()
	body.size = Vector3i(16, 40, 6)
	node.add_child(sprite)
	node.add_child(body)
	level.add_child(node)
	for zoom: int in [4, 1]:
		camera.zoom = Vector2(zoom, zoom)
		(await Shots.take(self)).save_png("%s/%d.png" % [OS.get_cmdline_user_args()[0], zoom])
	quit()
