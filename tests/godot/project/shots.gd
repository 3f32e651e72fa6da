extends RefCounted
## Takes screenshots.


static func take(tree: SceneTree) -> Image:
	await tree.process_frame
	await RenderingServer.frame_post_draw
	return tree.root.get_texture().get_image()


## Returns a camera whose position is the top left of the view.
static func add_camera(parent: Node, at: Vector2) -> Camera2D:
	var camera: Camera2D = Camera2D.new()
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	camera.position = at
	parent.add_child(camera)
	return camera


## Returns a level whose animations stand still.
static func add_level(parent: Node, file: String) -> UpstageLevel:
	var level: UpstageLevel = UpstageLevel.new()
	level.file = file
	level.auto_advance = false
	parent.add_child(level)
	return level
