extends "suite.gd"
## The cells of a TileMapLayer.

const CROWN: Vector2i = Vector2i(0, 0)
const TRUNK: Vector2i = Vector2i(0, 1)
const GRASS: Vector2i = Vector2i(2, 0)
const SIGN: Vector2i = Vector2i(2, 1)
const COLORS: Dictionary[Vector2i, Color] = {
	CROWN: Color.GREEN, TRUNK: Color.YELLOW, GRASS: Color.CYAN, SIGN: Color.MAGENTA
}

var _source: TileSetAtlasSource = TileSetAtlasSource.new()


func test_the_tiles_of_a_tree_sort_as_one() -> void:
	_add_tree(_add_layer(true))
	var figure: Sprite2D = add_sprite(sorter, Vector2(110, 125), Color.RED)
	await expect_color(Vector2i(110, 110), Color.GREEN, "behind the trunk, and so behind the crown")
	figure.position.y = 145
	await expect_color(Vector2i(110, 110), Color.RED)
	figure.position.y = 125
	sorter.use_y_sort = true
	await expect_color(Vector2i(110, 110), Color.RED, "Y-sort takes the tree apart")
	await expect_color(Vector2i(110, 122), Color.YELLOW)
	sorter.use_y_sort = false
	await expect_color(Vector2i(110, 110), Color.GREEN)
	sorter.join_tiles = false
	await expect_color(Vector2i(110, 110), Color.RED)


func test_a_layer_with_a_body_sorts_as_one() -> void:
	var layer: TileMapLayer = _add_layer(false)
	layer.set_cell(Vector2i(5, 5), 0, SIGN)
	layer.set_cell(Vector2i(5, 6), 0, GRASS)
	add_body(layer, Vector3i(20, 40, 4), UpstageBody.Role.SCENERY).position = Vector2(110, 138)
	var figure: Sprite2D = add_sprite(sorter, Vector2(110, 130), Color.RED)
	await expect_color(Vector2i(110, 110), Color.MAGENTA)
	figure.position.y = 145
	await expect_color(Vector2i(110, 110), Color.RED)


func test_cells_are_painted_and_erased_during_play() -> void:
	var layer: TileMapLayer = _add_layer(true)
	add_sprite(sorter, Vector2(110, 125), Color.RED)
	await shot()
	_add_tree(layer)
	await expect_color(Vector2i(110, 110), Color.GREEN)
	layer.position.x = 100
	await expect_color(Vector2i(210, 110), Color.GREEN)
	layer.hide()
	await expect_color(Vector2i(210, 110), BACKGROUND)
	layer.show()
	layer.erase_cell(Vector2i(5, 5))
	await expect_color(Vector2i(210, 110), BACKGROUND)
	await expect_color(Vector2i(210, 130), Color.YELLOW)
	layer.free()
	await expect_color(Vector2i(210, 130), BACKGROUND)


func test_without_y_sort_only_tiles_with_a_footprint_stand() -> void:
	var layer: TileMapLayer = _add_layer(false)
	layer.set_cell(Vector2i(5, 6), 0, TRUNK)
	layer.set_cell(Vector2i(6, 6), 0, GRASS)
	var above: TileMapLayer = _add_layer(false)
	above.set_cell(Vector2i(7, 6), 0, SIGN)
	layer.set_cell(Vector2i(7, 6), 0, GRASS)
	add_sprite(sorter, Vector2(120, 128), Color.RED)
	await expect_color(Vector2i(115, 126), Color.YELLOW)
	await expect_color(Vector2i(125, 126), Color.RED)
	await expect_color(Vector2i(135, 126), Color.CYAN)
	await expect_color(Vector2i(150, 130), Color.MAGENTA, "ground keeps the order of the tree")


func test_tiles_look_as_godot_draws_them() -> void:
	for y_sorts: bool in [true, false]:
		var layer: TileMapLayer = _add_layer(y_sorts)
		layer.reparent(self)
		layer.self_modulate = Color(1, 1, 0.5)
		for own: int in range(1, 8):
			var id: int = _source.create_alternative_tile(SIGN)
			var data: TileData = _source.get_tile_data(SIGN, id)
			data.flip_h = own & 1 != 0
			data.flip_v = own & 2 != 0
			data.transpose = own & 4 != 0
			data.texture_origin = Vector2i(2, -3)
			data.modulate = Color(1, 0.5, 1)
			for flags: int in 8:
				var turned: int = id | flags * TileSetAtlasSource.TRANSFORM_FLIP_H
				var place: int = layer.get_used_cells().size()
				layer.set_cell(2 * Vector2i(place % 10, floori(place / 10.0)), 0, SIGN, turned)
		layer.set_cell(Vector2i(18, 10), 0, TRUNK)
		layer.position = Vector2(6, 6)
		var by_godot: Image = await shot()
		layer.reparent(sorter)
		await expect_picture(by_godot)
		var all: AABB = AABB(Vector3(0, 0, -400), Vector3(400, 9, 400))
		expect(sorter.find_overlaps(all).is_empty(), false, "the tiles are sorted")
		layer.reparent(self)
		await expect_picture(by_godot, "it is given back")
		layer.free()


func test_an_animated_tile_plays() -> void:
	var layer: TileMapLayer = _add_layer(true)
	_source.set_tile_animation_frames_count(CROWN, 2)
	_source.set_tile_animation_speed(CROWN, 13.0)
	layer.set_cell(Vector2i(5, 5), 0, CROWN)
	var seen: Dictionary[Color, bool] = {}
	for _frame: int in 600:
		seen[(await shot()).get_pixel(110, 110)] = true
		if seen.size() == 2:
			break
	expect(seen.has_all([Color.GREEN, Color.WHITE]), true)


func test_a_sorted_layer_still_collides() -> void:
	_add_tree(_add_layer(true))
	await shot()
	await get_tree().physics_frame
	await get_tree().physics_frame
	var query: PhysicsPointQueryParameters2D = PhysicsPointQueryParameters2D.new()
	query.position = Vector2(110, 136)
	expect(get_world_2d().direct_space_state.intersect_point(query).size(), 1)


func _add_tree(layer: TileMapLayer) -> void:
	layer.set_cell(Vector2i(5, 5), 0, CROWN)
	layer.set_cell(Vector2i(5, 6), 0, TRUNK)


func _add_layer(y_sorts: bool) -> TileMapLayer:
	var image: Image = Image.create_empty(60, 40, false, Image.FORMAT_RGBA8)
	image.fill(Color.WHITE)
	for tile: Vector2i in COLORS:
		image.fill_rect(Rect2i(tile * 20, Vector2i(20, 20)), COLORS[tile])
	# The mark shows how the sign is turned.
	image.fill_rect(Rect2i(40, 20, 6, 2), Color.BLACK)
	_source = TileSetAtlasSource.new()
	_source.texture = ImageTexture.create_from_image(image)
	_source.texture_region_size = Vector2i(20, 20)
	COLORS.keys().map(_source.create_tile)
	var layer: TileMapLayer = TileMapLayer.new()
	layer.y_sort_enabled = y_sorts
	layer.tile_set = TileSet.new()
	layer.tile_set.tile_size = Vector2i(20, 20)
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(_source)
	var trunk: TileData = _source.get_tile_data(TRUNK, 0)
	trunk.add_collision_polygon(0)
	var corners: Array[Vector2] = [Vector2(-8, 2), Vector2(8, 2), Vector2(8, 9), Vector2(-8, 9)]
	trunk.set_collision_polygon_points(0, 0, corners)
	sorter.add_child(layer)
	return layer
