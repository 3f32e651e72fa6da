extends "suite.gd"
## Nodes come, go and change under an UpstageSort.

## The near and the far sprite of these tests overlap here.
const SPOT: Vector2i = Vector2i(100, 80)
const NEAR: Vector2 = Vector2(100, 110)
const FAR: Vector2 = Vector2(100, 100)


func test_the_order_follows_moves_in_the_same_frame() -> void:
	var red: Sprite2D = add_sprite(sorter, NEAR, Color.RED)
	add_sprite(sorter, FAR, Color.BLUE)
	await expect_color(SPOT, Color.RED)
	red.position.y = 99.4
	await RenderingServer.frame_post_draw
	var image: Image = get_viewport().get_texture().get_image()
	expect(image.get_pixelv(SPOT), Color.BLUE)
	red.position.y = 100.6
	await expect_color(SPOT, Color.RED)


func test_nodes_are_added_reparented_and_freed() -> void:
	var folder: Node2D = add_folder(sorter, Vector2(30, 30))
	add_sprite(sorter, FAR, Color.BLUE)
	await shot()
	var red: Sprite2D = add_sprite(folder, NEAR - folder.position, Color.RED)
	await expect_color(SPOT, Color.RED)
	var object: UpstageObject = sorter.get_object_of(red)
	red.reparent(sorter)
	sorter.move_child(red, 0)
	await expect_color(SPOT, Color.RED)
	expect(sorter.get_object_of(red), object, "it keeps its object, and so its pins")
	red.reparent(self)
	move_child(red, 0)
	await expect_color(SPOT, Color.BLUE, "outside, the tree's order counts")
	await expect_color(Vector2i(100, 105), Color.RED)
	expect(object.is_valid(), false)
	red.reparent(folder)
	await expect_color(SPOT, Color.RED)
	folder.free()
	add_sprite(sorter, NEAR, Color.GREEN).free()
	await expect_color(SPOT, Color.BLUE)


func test_a_folder_passes_on_all_that_its_children_inherit() -> void:
	var outer: Node2D = add_folder(sorter)
	var folder: Node2D = add_folder(outer)
	add_sprite(folder, NEAR, Color.WHITE).use_parent_material = true
	add_sprite(sorter, FAR, Color.BLUE)
	await expect_color(SPOT, Color.WHITE)
	outer.modulate = Color.RED
	await expect_color(SPOT, Color.RED)
	outer.z_index = -1
	await expect_color(SPOT, Color.BLUE)
	outer.z_index = 0
	outer.hide()
	await expect_color(Vector2i(100, 105), BACKGROUND)
	outer.show()
	outer.position.x = 200
	await expect_color(SPOT + Vector2i(200, 0), Color.RED)
	outer.position.x = 2000
	await expect_color(SPOT + Vector2i(200, 0), BACKGROUND, "it has left the view")
	outer.position.x = 0
	var material_of_folder: CanvasItemMaterial = CanvasItemMaterial.new()
	material_of_folder.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	folder.material = material_of_folder
	sorter.refresh(folder)
	await expect_color(SPOT, Color.MAGENTA)


func test_a_node_keeps_its_shader_and_its_children() -> void:
	var sprite: Sprite2D = add_sprite(sorter, NEAR, Color.RED)
	var shaded: ShaderMaterial = ShaderMaterial.new()
	shaded.shader = Shader.new()
	shaded.shader.code = "shader_type canvas_item; void fragment() { COLOR.g = 1.0; }"
	sprite.material = shaded
	add_sprite(sorter, FAR + Vector2(40, 0), Color.BLUE)
	await expect_color(SPOT, Color.YELLOW)
	add_sprite(sprite, Vector2(40, -20), Color.GREEN)
	await expect_color(Vector2i(140, 70), Color.GREEN, "a part sorts with its thing")
	sprite.position.y = 95
	await expect_color(Vector2i(140, 70), Color.BLUE)


func test_taking_the_sorter_away_gives_the_scene_back() -> void:
	var scene: Node2D = add_folder(self)
	scene.y_sort_enabled = false
	var inner: Node2D = add_folder(scene, Vector2(5, 5))
	add_sprite(inner, NEAR, Color.RED)
	add_sprite(inner, NEAR + Vector2(8, -4), Color.GREEN).z_index = 1
	add_sprite(scene, FAR, Color.BLUE)
	var before: Image = await shot()
	var saved: String = _saved_text_of(scene)
	scene.set_script(UpstageSort)
	scene.reparent(sorter)
	scene.reparent(self)
	await expect_color(SPOT, Color.RED)
	scene.set_script(null)
	await expect_picture(before)
	expect(_saved_text_of(scene), saved)


func test_more_sprites_than_z_index_has_values() -> void:
	var textures: Array[Texture2D] = []
	for color: Color in [Color.RED, Color.GREEN, Color.BLUE]:
		textures.append(texture_of(Vector2i(6, 8), color))
	var plain: Node2D = add_folder(self)
	var places: Array = range(9000)
	seed(1)
	places.shuffle()
	for place: int in places:
		var sprite: Sprite2D = Sprite2D.new()
		sprite.texture = textures[place % 3]
		sprite.offset.y = -4
		# Neighbours never have the same y, so only one order is right.
		sprite.position = Vector2(place % 100 * 4, floori(place / 100.0) * 2 + place % 2 + 20)
		plain.add_child(sprite)
	var by_y_sort: Image = await shot()
	plain.reparent(sorter)
	await expect_picture(by_y_sort)
	expect(sorter.find_overlaps(AABB(Vector3(-9, 0, -300), Vector3(500, 9, 300))).size(), 9000)


func test_a_moved_and_zoomed_view_is_sorted() -> void:
	var far_away: Vector2 = Vector2(50_000.25, -70_000.5)
	add_sprite(sorter, NEAR + far_away, Color.RED)
	add_sprite(sorter, FAR + far_away, Color.BLUE)
	sorter.scale = Vector2(2, 2)
	await shot()
	var camera: Camera2D = Shots.add_camera(self, 2.0 * far_away - Vector2(1000, 400))
	camera.zoom = Vector2(0.25, 0.25)
	await expect_color(Vector2i(300, 140), Color.RED)


func test_a_sorter_leaves_the_tree_and_comes_back() -> void:
	add_sprite(sorter, NEAR, Color.RED)
	add_sprite(sorter, FAR, Color.BLUE)
	await shot()
	remove_child(sorter)
	await expect_color(SPOT, BACKGROUND)
	add_child(sorter)
	await expect_color(SPOT, Color.RED)


func test_scenes_change() -> void:
	add_sprite(sorter, NEAR, Color.RED)
	add_sprite(sorter, FAR, Color.BLUE)
	await shot()
	var scene: PackedScene = _packed(sorter)
	sorter.free()
	for _round: int in 3:
		get_tree().change_scene_to_packed(scene)
		await get_tree().scene_changed
		await expect_color(SPOT, Color.RED)
	get_tree().unload_current_scene()
	await expect_color(SPOT, BACKGROUND)


func test_a_picture_that_changes_or_strays_is_followed() -> void:
	var red: Sprite2D = add_sprite(sorter, NEAR - Vector2(60, 0), Color.RED)
	var arm: Sprite2D = add_sprite(red, Vector2.ZERO, Color.GREEN)
	add_sprite(sorter, FAR, Color.BLUE)
	await shot()
	red.texture = texture_of(Vector2i(140, 40), Color.RED)
	await expect_color(SPOT, Color.RED)
	red.texture = texture_of(Vector2i(20, 40), Color.RED)
	for step: int in 20:
		arm.position.x += 3.0
		await shot()
	await expect_color(SPOT, Color.GREEN)


func test_no_script_runs_for_sprites_that_move_and_animate() -> void:
	var frames: SpriteFrames = SpriteFrames.new()
	frames.set_animation_speed(&"default", 1000.0)
	for color: Color in [Color.RED, Color.GREEN, Color.BLUE]:
		frames.add_frame(&"default", texture_of(Vector2i(8, 8), color))
	var animated: AnimatedSprite2D = AnimatedSprite2D.new()
	animated.sprite_frames = frames
	animated.play()
	sorter.add_child(animated)
	var sheet: Sprite2D = add_sprite(sorter, NEAR, Color.RED)
	sheet.hframes = 4
	var still: Sprite2D = add_sprite(sorter, FAR, Color.RED)
	await shot()
	var changes: Array[int] = []
	for thing: Object in sorter._stage.nodes._things.values():
		thing.connect(&"changed", changes.append.bind(1))
	for step: int in 8:
		for node: Node2D in [animated, sheet, still]:
			node.position += Vector2(1.3, 0.7)
		sheet.frame = step % 4
		await shot()
	expect(changes.size(), 0)
	animated.flip_h = true
	await shot()
	expect(changes.size(), 1, "a flip is noticed")


func test_wrong_calls_are_errors() -> void:
	var world: UpstageWorld = UpstageWorld.new()
	expect_error("missing, or has the wrong type")
	world.follow(1, {"node": self})
	expect_error("only a CanvasItem")
	world.set_canvas({"root": get_tree()})
	var object: UpstageObject = sorter.get_object_of(add_sprite(sorter, NEAR, Color.RED))
	expect(object.hold(object, "pocket"), false)
	expect(object.get_error().contains("pocket"), true)
	object.get_node().position = Vector2(INF, 1e30)
	await shot()
	object.get_node().free()
	await shot()
	expect_error("removed")
	object.position = Vector3i.ONE


func _packed(scene: Node) -> PackedScene:
	for node: Node in scene.find_children("*", "", true, false):
		node.owner = scene
	var packed: PackedScene = PackedScene.new()
	packed.pack(scene)
	return packed


func _saved_text_of(scene: Node) -> String:
	var state: SceneState = _packed(scene).get_state()
	var text: String = ""
	for node: int in state.get_node_count():
		for index: int in state.get_node_property_count(node):
			text += state.get_node_property_name(node, index)
			text += str(state.get_node_property_value(node, index))
	return text
