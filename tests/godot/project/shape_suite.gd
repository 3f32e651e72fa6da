extends "suite.gd"
## Shapes, heights, pins and holding of nodes.

const SCENERY: UpstageBody.Role = UpstageBody.Role.SCENERY
const CHARACTER: UpstageBody.Role = UpstageBody.Role.CHARACTER
## A thin wall that runs from the near left to the far right.
const SLANTED: PackedVector2Array = [
	Vector2(-80, 36), Vector2(80, -44), Vector2(80, -36), Vector2(-80, 44)
]


func test_a_collision_polygon_gives_a_slanted_wall_its_shape() -> void:
	add_outline(_add_wall(), SLANTED)
	await _expect_both_ends_right()


func test_a_sprite_and_the_body_beside_it_are_one_thing() -> void:
	var prop: Node2D = add_folder(sorter, Vector2(200, 140))
	_add_wall().reparent(prop)
	await shot()
	add_outline(prop, SLANTED)
	await _expect_both_ends_right()


func test_a_diamond_gives_a_slanted_wall_its_shape() -> void:
	var body: UpstageBody = add_body(_add_wall(), Vector3i(160, 60, 88), SCENERY)
	await shot()
	body.outline = UpstageBody.Outline.DIAMOND
	body.corner = 0.05
	await _expect_both_ends_right()


func test_a_mirrored_sprite_mirrors_its_box() -> void:
	var wall: Sprite2D = _add_wall()
	var body: UpstageBody = add_body(wall, Vector3i(160, 60, 88), SCENERY)
	body.outline = UpstageBody.Outline.DIAMOND
	body.corner = 0.95
	await shot()
	wall.flip_h = true
	await _expect_both_ends_right()


func test_y_sort_gets_the_slanted_wall_wrong() -> void:
	add_outline(_add_wall(), SLANTED)
	add_sprite(sorter, Vector2(140, 155), Color.RED)
	sorter.use_y_sort = true
	await expect_color(Vector2i(140, 140), Color.RED)
	sorter.use_y_sort = false
	await expect_color(Vector2i(140, 140), Color.BLUE)


func test_a_centred_sprite_stands_on_its_bottom_edge() -> void:
	add_sprite(sorter, Vector2(100, 60), Color.BLUE, Vector2i(40, 100)).offset = Vector2.ZERO
	var red: Sprite2D = add_sprite(sorter, Vector2(100, 105), Color.RED)
	await expect_color(Vector2i(100, 90), Color.BLUE)
	red.position.y = 115
	await expect_color(Vector2i(100, 90), Color.RED)


func test_a_backdrop_that_sorts_by_its_top_stays_behind() -> void:
	add_sprite(sorter, Vector2(100, 100), Color.RED)
	var backdrop: Sprite2D = add_sprite(sorter, Vector2.ZERO, Color.BLUE, Vector2i(400, 240))
	backdrop.centered = false
	backdrop.offset = Vector2.ZERO
	await expect_color(Vector2i(100, 90), Color.RED)


func test_what_y_sort_left_alone_is_ground_until_it_has_a_shape() -> void:
	sorter.y_sort_enabled = true
	add_sprite(sorter, Vector2(100, 90), Color.RED)
	var decals: Node2D = add_folder(sorter, Vector2(0, 100))
	decals.y_sort_enabled = false
	var rug: Sprite2D = add_sprite(decals, Vector2(100, 0), Color.BLUE)
	await expect_color(Vector2i(100, 80), Color.RED)
	await expect_color(Vector2i(100, 95), Color.BLUE)
	add_outline(rug, [Vector2(-9, -4), Vector2(9, -4), Vector2(0, 0)])
	await expect_color(Vector2i(100, 80), Color.BLUE)


func test_a_character_climbs_a_crate_and_its_shadow_lies_on_that() -> void:
	var crate: Sprite2D = add_sprite(sorter, Vector2(100, 120), Color.BLUE, Vector2i(60, 60))
	crate.offset.y = -10
	add_body(crate, Vector3i(60, 20, 40), SCENERY)
	var hero: Sprite2D = add_sprite(sorter, Vector2(30, 110), Color.RED)
	var body: UpstageBody = add_body(hero, Vector3i(16, 40, 6), CHARACTER)
	var shadow: Sprite2D = add_sprite(hero, Vector2(0, 3), Color.BLACK, Vector2i(30, 6))
	add_body(shadow, Vector3i(30, 0, 6), UpstageBody.Role.SHADOW).position.y = -3
	expect(body.object.move_body(Vector3(70, 0, 0)).blocked, true)
	expect(hero.position, Vector2(62, 110))
	body.height = 30
	expect(body.object.move_body(Vector3(38, 0, 0)).blocked, false)
	expect(body.object.get_ground_height(), 20)
	await expect_color(Vector2i(100, 45), Color.RED, "its picture is lifted")
	await expect_color(Vector2i(100, 90), Color.BLACK, "the shadow is on the crate")
	expect(body.object.move_body(Vector3(0, -50, 0)).on_floor, true)
	expect([hero.position, body.height], [Vector2(100, 110), 20.0])
	await expect_color(Vector2i(100, 88), Color.RED, "it stands on its shadow")
	await expect_color(Vector2i(113, 88), Color.BLACK)


func test_a_jump_does_not_swap_two_characters() -> void:
	var near: Sprite2D = add_sprite(sorter, Vector2(100, 101), Color.RED)
	add_body(near, Vector3i(16, 40, 8), CHARACTER)
	var far: Sprite2D = add_sprite(sorter, Vector2(100, 100), Color.BLUE)
	var body: UpstageBody = add_body(far, Vector3i(16, 40, 8), CHARACTER)
	for height: int in [0, 10, 30]:
		body.height = height
		await expect_color(Vector2i(100, 65), Color.RED)


func test_a_pin_overrules_the_shapes_and_outlasts_a_new_texture() -> void:
	var near: UpstageObject = sorter.get_object_of(add_sprite(sorter, Vector2(100, 110), Color.RED))
	var sprite: Sprite2D = add_sprite(sorter, Vector2(100, 100), Color.BLUE)
	expect(sorter.get_object_of(sprite).pin_in_front_of(near), true)
	sprite.texture = texture_of(Vector2i(30, 40), Color.GREEN)
	await expect_color(Vector2i(100, 80), Color.GREEN)
	sorter.get_object_of(sprite).unpin(near)
	await expect_color(Vector2i(100, 80), Color.RED)


func test_a_held_node_follows_its_holder_and_stays_when_that_is_freed() -> void:
	var hero: Sprite2D = add_sprite(sorter, Vector2(100, 100), Color.RED)
	var body: UpstageBody = add_body(hero, Vector3i(16, 40, 6), CHARACTER)
	body.sockets = {"hand": Vector3i(12, 20, 0)}
	var cup: Sprite2D = add_sprite(sorter, Vector2(300, 200), Color.GREEN, Vector2i(8, 8))
	expect(body.object.hold(sorter.get_object_of(cup), "hand"), true)
	await expect_color(Vector2i(109, 76), Color.GREEN)
	hero.position.x = 200
	hero.flip_h = true
	await expect_color(Vector2i(191, 76), Color.GREEN)
	expect(cup.position, Vector2(188, 100))
	hero.free()
	await expect_color(Vector2i(191, 76), Color.GREEN)
	cup.position.x = 3000
	await expect_color(Vector2i(191, 76), BACKGROUND)
	cup.position.x = 50
	await expect_color(Vector2i(50, 76), Color.GREEN)


func test_a_body_says_what_is_wrong_with_it() -> void:
	var body: UpstageBody = add_body(add_folder(self), Vector3i.ONE, SCENERY)
	expect(body._get_configuration_warnings()[0].contains("needs an UpstageSort"), true)
	body.get_parent().reparent(sorter)
	expect(body._get_configuration_warnings().size(), 0)
	body.prop = "street/nothing"
	expect(body._get_configuration_warnings()[0].contains("street/nothing"), true)
	expect_error("there is no prop \"street/nothing\"")
	await shot()


func _add_wall() -> Sprite2D:
	var wall: Sprite2D = add_sprite(sorter, Vector2(200, 140), Color.BLUE, Vector2i(160, 148))
	wall.offset.y = -30
	return wall


## At its near end a figure is behind the wall, though it is below the wall's middle. At its far end
## a figure is in front, though it is above.
func _expect_both_ends_right() -> void:
	add_sprite(sorter, Vector2(140, 155), Color.RED)
	add_sprite(sorter, Vector2(260, 128), Color.GREEN)
	await expect_color(Vector2i(140, 140), Color.BLUE)
	await expect_color(Vector2i(260, 110), Color.GREEN)
