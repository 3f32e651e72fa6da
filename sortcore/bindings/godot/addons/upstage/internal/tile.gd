@tool
extends RefCounted
## One kind of tile of a TileSet, with the flips that a cell gives it.

const Picture := preload("picture.gd")

const TRANSFORM_FLAGS: int = (
	TileSetAtlasSource.TRANSFORM_FLIP_H
	| TileSetAtlasSource.TRANSFORM_FLIP_V
	| TileSetAtlasSource.TRANSFORM_TRANSPOSE
)

## It is null if the tile is not in an atlas. Then the tile draws nothing, or is a scene.
var data: TileData
var source: TileSetAtlasSource
var coordinates: Vector2i
## The collision polygons, from the middle of the cell.
var outlines: Array[PackedVector2Array] = []
## Whether it fills a square cell as it fills its place in the sheet.
var can_join: bool = false

## Leads from the pixels of its region to the middle of the cell.
var _transform: Transform2D
var _clips: bool


func _init(layer: TileMapLayer, cell: Vector2i) -> void:
	var tile_set: TileSet = layer.tile_set
	var id: int = layer.get_cell_source_id(cell)
	var alternative: int = layer.get_cell_alternative_tile(cell)
	coordinates = layer.get_cell_atlas_coords(cell)
	source = tile_set.get_source(id) as TileSetAtlasSource if tile_set.has_source(id) else null
	if source == null or source.texture == null or not source.has_tile(coordinates):
		return
	if not source.has_alternative_tile(coordinates, alternative & ~TRANSFORM_FLAGS):
		return
	data = source.get_tile_data(coordinates, alternative & ~TRANSFORM_FLAGS)
	_clips = tile_set.uv_clipping
	var cell_turn: Transform2D = _turn(
		alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE != 0,
		alternative & TileSetAtlasSource.TRANSFORM_FLIP_H != 0,
		alternative & TileSetAtlasSource.TRANSFORM_FLIP_V != 0
	)
	var size: Vector2 = get_region().size
	var own_turn: Transform2D = _turn(data.transpose, data.flip_h, data.flip_v)
	_transform = cell_turn * own_turn.translated(-data.texture_origin).translated_local(-size / 2.0)
	for physics_layer: int in tile_set.get_physics_layers_count():
		for polygon: int in data.get_collision_polygons_count(physics_layer):
			outlines.append(cell_turn * data.get_collision_polygon_points(physics_layer, polygon))
	var fills_cell: bool = _transform == Transform2D(0.0, -Vector2(tile_set.tile_size) / 2.0)
	can_join = fills_cell and tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE


func get_region(frame: int = 0) -> Rect2i:
	return source.get_tile_texture_region(coordinates, frame)


## Returns its picture, for a cell whose middle is `at` in the layer.
func get_picture(at: Vector2, to_thing: Transform2D) -> Picture:
	var picture: Picture = Picture.new()
	for frame: int in source.get_tile_animation_frames_count(coordinates):
		picture.add_frame(source.texture, get_region(frame))
	picture.size = get_region().size
	picture.local_transform = _transform.translated(at)
	picture.transform = to_thing * picture.local_transform
	return picture


## Draws it as its layer would, into a canvas item that has the layer's space.
func draw(item: RID, at: Vector2) -> void:
	var count: int = source.get_tile_animation_frames_count(coordinates)
	var speed: float = source.get_tile_animation_speed(coordinates)
	var length: float = source.get_tile_animation_total_duration(coordinates) / speed
	var mode: TileSetAtlasSource.TileAnimationMode = source.get_tile_animation_mode(coordinates)
	var in_step: bool = mode == TileSetAtlasSource.TILE_ANIMATION_MODE_DEFAULT
	var offset: float = 0.0 if in_step else length * (hash(at) % 1000) / 1000.0
	var area: Rect2 = _transform.translated(at) * Rect2(Vector2.ZERO, get_region().size)
	# Godot takes the size before it transposes, and mirrors a side of negative length in place.
	var is_transposed: bool = _transform.x.x == 0.0
	area.size = Vector2(get_region().size) * (_transform.x + _transform.y)
	var start: float = 0.0
	for frame: int in count:
		var duration: float = source.get_tile_animation_frame_duration(coordinates, frame)
		var end: float = start + duration / speed
		if count > 1:
			RenderingServer.canvas_item_add_animation_slice(item, length, start, end, offset)
		var region: Rect2 = source.get_runtime_tile_texture_region(coordinates, frame)
		var texture: Texture2D = source.get_runtime_texture()
		texture.draw_rect_region(item, area, region, data.modulate, is_transposed, _clips)
		start = end
	if count > 1:
		RenderingServer.canvas_item_add_animation_slice(item, 1.0, 0.0, 1.0)


static func _turn(transpose: bool, flip_h: bool, flip_v: bool) -> Transform2D:
	var turn: Transform2D = Transform2D.IDENTITY
	if transpose:
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	return turn.scaled(Vector2(-1.0 if flip_h else 1.0, -1.0 if flip_v else 1.0))
