extends SceneTree
## Times whole frames of the same scenes under Godot's Y-sort and under UpstageSort. The two take
## turns in one run, so that a change of the machine's speed reaches both.

const ROUNDS: int = 5
const FRAMES: int = 40
const WARM_UP_FRAMES: int = 5
## This gives a sprite about six overlaps.
const GROUND_FOR_EACH_SPRITE: float = 500.0


func _initialize() -> void:
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	await process_frame
	print("| Sprites | Moving | In view | Y-sort, ms | Upstage, ms | Ratio | Start, ms |")
	await _compare(10_000, 100, false)
	await _compare(10_000, 100, true)
	await _compare(200, 200, true)
	quit()


func _compare(count: int, moving: int, shows_all: bool) -> void:
	var side: float = sqrt(count * GROUND_FOR_EACH_SPRITE)
	var camera: Camera2D = Camera2D.new()
	camera.position = Vector2(side, side) / 2.0
	camera.zoom = Vector2.ONE * (minf(root.size.y / side, 1.0) if shows_all else 1.0)
	root.add_child(camera)
	var times: Array[Array] = [[], []]
	var start_time: float = 0.0
	for turn: int in 2 * ROUNDS:
		var scene: Node2D = UpstageSort.new() if turn % 2 == 1 else Node2D.new()
		scene.y_sort_enabled = turn % 2 == 0
		var movers: Array[Node] = _fill(scene, count, side).slice(0, moving)
		var start: int = Time.get_ticks_usec()
		root.add_child(scene)
		await RenderingServer.frame_post_draw
		start_time = (Time.get_ticks_usec() - start) / 1000.0
		times[turn % 2].append(await _time_frames(movers))
		scene.free()
	var in_view: float = minf(root.size.x * root.size.y / pow(side * camera.zoom.x, 2.0), 1.0)
	var by_y: float = _median(times[0])
	var by_shape: float = _median(times[1])
	var row: Array = [count, moving, 100 * in_view, by_y, by_shape, by_shape / by_y, start_time]
	print("| %d | %d | %.0f%% | %.2f | %.2f | %.2f | %.0f |" % row)
	camera.free()


## All sprites have a box, and those that move are characters.
func _fill(scene: Node2D, count: int, side: float) -> Array[Node]:
	seed(1)
	var image: Image = Image.create_empty(24, 32, false, Image.FORMAT_RGBA8)
	image.fill_rect(Rect2i(2, 0, 20, 32), Color.ORANGE)
	var texture: Texture2D = ImageTexture.create_from_image(image)
	for index: int in count:
		var sprite: Sprite2D = Sprite2D.new()
		sprite.texture = texture
		sprite.offset.y = -14
		sprite.position = Vector2(randf(), randf()) * side
		if scene is UpstageSort:
			var body: UpstageBody = UpstageBody.new()
			body.size = Vector3i(20, 26, 6)
			var moves: bool = count < 1000 or index < count * 0.01
			body.role = UpstageBody.Role.CHARACTER if moves else UpstageBody.Role.SCENERY
			sprite.add_child(body)
		scene.add_child(sprite)
	return scene.get_children()


## Returns the mean time of a frame, in milliseconds.
func _time_frames(movers: Array[Node]) -> float:
	var start: int = 0
	for frame: int in WARM_UP_FRAMES + FRAMES:
		await process_frame
		if frame == WARM_UP_FRAMES:
			start = Time.get_ticks_usec()
		for index: int in movers.size():
			(movers[index] as Node2D).position += Vector2.from_angle(index + frame * 0.1) * 1.5
	await process_frame
	return (Time.get_ticks_usec() - start) / 1000.0 / FRAMES


func _median(values: Array) -> float:
	values.sort()
	return values[values.size() >> 1]
