extends "suite.gd"
## An exported level: its data, its collision, loading it again, and broken files.

const Game := preload("res://main.gd")
const STREET: String = "res://levels/street.game.json"


func test_markers_are_nodes() -> void:
	var level: UpstageLevel = Shots.add_level(self, STREET)
	var spawn: Marker2D = level.get_marker("spawn: left")
	expect([spawn.position, spawn.get_meta("wave")], [Vector2(12.5, -30), 2])
	expect(spawn.get_parent(), level.get_data_node().get_node("Street"))
	expect((level.get_marker("patrol") as Path2D).curve.get_point_position(2), Vector2(30, 40))
	expect(level.get_marker("absent"), null)
	expect(await _colliders_at(Vector2(120, -30)), [level.get_marker("exit")])
	expect(await _colliders_at(Vector2(20, 10)), [level.get_marker("pond")])
	expect(await _colliders_at(Vector2(38, 19)), [], "the corner of its frame is outside")


func test_properties_are_metadata() -> void:
	var level: UpstageLevel = Shots.add_level(self, STREET)
	var data: Node2D = level.get_data_node()
	var keys: Array = ["music", "gravity", "hit_points", "boss", "_2nd", "sky", "waves"]
	var sky: Color = Color("ff000080")
	expect(keys.map(data.get_meta), ["drüms", 1.5, 3, true, 7, sky, [1.0, {"size": 2.0}]])
	expect(data.get_node("Street").get_meta("depth"), 4)
	expect(level.get_object("road-drum").get_meta("portable"), true)


func test_footprints_become_collision() -> void:
	var level: UpstageLevel = Shots.add_level(self, STREET)
	expect(await _colliders_at(Vector2(80, -58)), [])
	level.make_collision = true
	var body: Node = level.get_data_node().get_node("Footprints")
	expect(await _colliders_at(Vector2(80, -58)), [body], "the taxi")
	expect(await _colliders_at(Vector2(160, -56)), [], "the hero is a character")
	expect(await _colliders_at(Vector2(170, -140)), [], "the rug is flat")
	expect(await _colliders_at(Vector2(80, -90)), [], "the road behind the taxi")


func test_a_body_takes_shape_and_sockets_from_a_prop() -> void:
	var level: UpstageLevel = Shots.add_level(self, STREET)
	var hero: UpstageObject = level.get_object("hero")
	var sprite: Sprite2D = add_sprite(level, Vector2(160, -56), Color.RED)
	var body: UpstageBody = add_body(sprite, Vector3i.ONE, UpstageBody.Role.CHARACTER)
	body.prop = "street/hero"
	expect(body.object.get_solid(), hero.get_solid())
	expect(body.object.get_socket("grip"), hero.get_socket("grip"))
	expect(level.get_ground_height(Vector3i(86, 99, 62)), 31, "the windscreen")


func test_a_child_finds_the_level_when_it_is_ready() -> void:
	var level: UpstageLevel = UpstageLevel.new()
	level.file = STREET
	var sprite: Sprite2D = add_sprite(level, Vector2(5, -7), Color.RED)
	var body: UpstageBody = add_body(sprite, Vector3i.ONE, UpstageBody.Role.CHARACTER)
	var found: Array = []
	sprite.ready.connect(func() -> void: found.append([body.object, level.get_marker("exit")]))
	add_child(level)
	await level.loaded
	expect(found, [[body.object, level.get_marker("exit")]])
	expect([body.object.position, found[0][1] is Area2D], [Vector3i(5, 0, 7), true])


func test_animations_play_and_announce_their_end() -> void:
	var level: UpstageLevel = Shots.add_level(self, STREET)
	var spark: UpstageObject = level.add_object("street/spark", Vector3i(10, 10, 10))
	level.auto_advance = true
	expect(await level.animation_finished, spark)
	spark.remove()
	expect(spark.is_valid(), false)
	expect(level.add_object("street/nothing", Vector3i.ZERO), null)


func test_tab_switches_the_sample_to_y_sort() -> void:
	var game: Game = (load("res://main.tscn") as PackedScene).instantiate()
	add_child(game)
	await get_tree().physics_frame
	await get_tree().physics_frame
	game.set_physics_process(false)
	game.method.hide()
	# The hero stands on the far half of the taxi's roof.
	var hero: UpstageObject = game.level.get_object("hero")
	hero.position = Vector3i(86, 40, 56)
	var by_upstage: Image = await shot()
	for sorts_by_y: bool in [true, false]:
		for pressed: bool in [true, false]:
			var event: InputEventKey = InputEventKey.new()
			event.physical_keycode = KEY_TAB
			event.pressed = pressed
			Input.parse_input_event(event)
		await get_tree().process_frame
		var metrics: Dictionary = (await shot()).compute_image_metrics(by_upstage, false)
		expect(metrics.max > 0.0, sorts_by_y)


func test_it_loads_again_after_an_export() -> void:
	var source: String = ProjectSettings.globalize_path("res://street/again.level.json")
	var text: String = FileAccess.get_file_as_string("res://street/street.level.json")
	_export(source, text)
	var level: UpstageLevel = Shots.add_level(self, "res://levels/again.game.json")
	Shots.add_camera(self, Vector2(0, -240))
	add_sprite(level, Vector2(80, -80), Color.RED)
	await expect_color(Vector2i(80, 125), Color.RED)
	expect((await shot()).get_pixel(80, 155) == Color.RED, false, "it is behind the taxi")
	var taxi: UpstageObject = level.get_object("taxi")
	_export(source, text.replace("[80, 0, 58]", "[80, 0, 98]"))
	await level.loaded
	expect([taxi.is_valid(), level.get_object("taxi").position.z], [false, 98])
	await expect_color(Vector2i(80, 155), Color.RED)


func test_a_broken_export_names_the_cause() -> void:
	var text: String = FileAccess.get_file_as_string(STREET)
	var page: String = JSON.parse_string(text).pages[0].image
	_write("res://levels/damaged.png", "no picture")
	var cases: Dictionary[String, String] = {
		"": "broken.game.json: .*(empty|cut short)",
		text.left(5000): "broken.game.json: .*cut short",
		"[1]": "broken.game.json: ",
		text.replace("\"version\": 4", "\"version\": 99"): "broken.game.json: .*version",
		text.replace(page, "gone.png"): "gone.png is missing",
		text.replace(page, "damaged.png"): "damaged.png: the image is damaged",
	}
	for contents: String in cases:
		_write("res://levels/broken.game.json", contents)
		if contents.contains("damaged.png"):
			["Not a PNG file", "Condition", "Condition", "Condition"].map(expect_error)
		expect_error(cases[contents])
		var level: UpstageLevel = Shots.add_level(self, "res://levels/broken.game.json")
		await shot()
		expect([level.get_object("hero"), level._get_configuration_warnings().size()], [null, 1])
		level.free()


func test_a_missing_export_leaves_the_last_level_in_place() -> void:
	var level: UpstageLevel = Shots.add_level(self, STREET)
	var causes: Array[String] = []
	level.load_failed.connect(causes.append)
	expect_error("absent.game.json cannot be read: File not found")
	level.file = "res://absent.game.json"
	await shot()
	expect([causes.size(), level.get_object("hero").get_id()], [1, "hero"])


func test_damaged_shapes_are_reported() -> void:
	var text: String = FileAccess.get_file_as_string(STREET)
	_write("res://levels/odd.game.json", text.left(text.find("\"sources\"")) + "\"sources\": [7]}")
	expect_error("odd.game.json: a record of \"sources\" is damaged")
	sorter.shapes = "res://levels/odd.game.json"
	add_sprite(sorter, Vector2(100, 100), Color.RED)
	await expect_color(Vector2i(100, 90), Color.RED)


func _colliders_at(point: Vector2) -> Array:
	await get_tree().physics_frame
	await get_tree().physics_frame
	var query: PhysicsPointQueryParameters2D = PhysicsPointQueryParameters2D.new()
	query.position = point
	query.collide_with_areas = true
	var hits: Array[Dictionary] = get_world_2d().direct_space_state.intersect_point(query, 1)
	return hits.map(func(hit: Dictionary) -> Object: return hit.collider)


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func _export(source: String, text: String) -> void:
	_write(source, text)
	var folder: String = ProjectSettings.globalize_path("res://levels")
	var arguments: PackedStringArray = ["export", source, "--target", "godot", "-o", folder]
	expect(OS.execute(OS.get_cmdline_user_args()[1], arguments), 0)
