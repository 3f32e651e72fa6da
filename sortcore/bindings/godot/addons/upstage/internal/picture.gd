@tool
extends RefCounted
## What one node or one tile draws, and where.

const Picture := preload("picture.gd")
const PropLibrary := preload("prop_library.gd")

## The room that is allowed for particles and for scripts that draw.
const UNKNOWN_AREA: Rect2 = Rect2(-32, -48, 64, 64)

## It is null for a tile.
var node: CanvasItem
## The picture fills the rectangle from 0 to this size.
var size: Vector2
## Lead from that rectangle to the space of the node, and to that of the thing.
var local_transform: Transform2D
var transform: Transform2D
## The sheet and the region of each frame, and its offset in the rectangle. There are none if the
## pixels are not known.
var sheets: Array[Texture2D] = []
var regions: Array[Rect2i] = []
var offsets: Array[Vector2i] = []
## The texture to draw pieces from. It may have a normal map, which the sheet lacks.
var texture: Texture2D
## Whether the rectangle is only a guess, which says nothing about the shape.
var is_guess: bool = false
var is_shown: bool = true


## Returns null for a node that draws nothing.
static func of_node(item: CanvasItem, to_thing: Transform2D) -> Picture:
	var picture: Picture = Picture.new()
	var rect: Rect2
	if item is Sprite2D:
		rect = picture._read_sprite(item)
	elif item is AnimatedSprite2D:
		rect = picture._read_animation(item)
	else:
		rect = _rect_of(item)
		picture.is_guess = rect == UNKNOWN_AREA
	if not rect.has_area():
		return null
	picture.node = item
	picture.is_shown = item.is_visible_in_tree()
	var flip_h: bool = item.get(&"flip_h") == true
	picture.place(rect, flip_h, item.get(&"flip_v") == true, to_thing)
	return picture


## Returns the signals after which a node's picture may be another. The frames of an animation have
## one mask, so those need none.
static func signals_of(item: CanvasItem, library: PropLibrary) -> Array[Signal]:
	if item is AnimatedSprite2D:
		var animated: AnimatedSprite2D = item
		return [item.visibility_changed, animated.animation_changed, animated.sprite_frames_changed]
	var sprite: Sprite2D = item as Sprite2D
	if sprite != null and sprite.hframes * sprite.vframes > 1:
		var frames_are_props: bool = sprite.texture != null and library.count_in(sprite.texture) > 1
		return [item.visibility_changed, item.draw if frames_are_props else sprite.texture_changed]
	if sprite != null or item is Polygon2D or item is Line2D:
		return [item.visibility_changed, item.draw]
	return [item.visibility_changed, item.item_rect_changed]


func place(rect: Rect2, flip_h: bool, flip_v: bool, to_thing: Transform2D) -> void:
	size = rect.size
	var flip: Vector2 = Vector2(-1.0 if flip_h else 1.0, -1.0 if flip_v else 1.0)
	var origin: Vector2 = rect.get_center() - flip * size / 2.0
	local_transform = Transform2D(Vector2(flip.x, 0.0), Vector2(0.0, flip.y), origin)
	transform = to_thing * local_transform


func add_frame(source: Texture2D, region: Rect2i, offset: Vector2i = Vector2i.ZERO) -> void:
	while source is AtlasTexture and (source as AtlasTexture).atlas != null:
		var atlas: AtlasTexture = source
		var shown: Rect2i = Rect2i(atlas.region)
		if not shown.has_area():
			shown.size = Vector2i(atlas.atlas.get_size())
		region.position += shown.position - Vector2i(atlas.margin.position)
		offset += region.intersection(shown).position - region.position
		region = region.intersection(shown)
		source = atlas.atlas
	if sheets.is_empty():
		texture = source
	sheets.append(PropLibrary.sheet_of(source))
	regions.append(region)
	offsets.append(offset)


func get_bounds() -> Rect2:
	return transform * Rect2(Vector2.ZERO, size)


func is_animated() -> bool:
	return node is AnimatedSprite2D or sheets.size() > 1


## Returns whether it is neither turned nor skewed. It may be mirrored.
func is_straight() -> bool:
	return absf(transform.x.y) * size.x < 0.5 and absf(transform.y.x) * size.y < 0.5


## Returns values that are equal for pictures with the same mask.
func get_key() -> Array:
	var axes: Vector2 = Vector2(0.001, 0.001)
	var origin: Vector2 = transform.origin.snappedf(0.25)
	return [sheets, regions, size, transform.x.snapped(axes), transform.y.snapped(axes), origin]


## Returns what the extension needs to notice that the picture has moved or flipped.
static func watch_record_of(picture: Picture) -> Dictionary:
	var rect: Rect2 = picture.local_transform * Rect2(Vector2.ZERO, picture.size)
	var reach: float = rect.position.abs().max(rect.end.abs()).length()
	# A still sprite announces a flip by its redraw.
	return {"node": picture.node, "reach": reach, "watch_flip": picture.is_animated()}


## Draws rectangles of the first frame into a canvas item that has the space of the node.
func draw_pieces(item: RID, pieces: Array, color: Color) -> void:
	RenderingServer.canvas_item_add_set_transform(item, local_transform)
	for piece: Rect2i in pieces:
		var source: Rect2i = Rect2i(piece.position + regions[0].position, piece.size)
		var area: Rect2i = Rect2i(piece.position + offsets[0], piece.size)
		texture.draw_rect_region(item, area, source, color, false, false)


func _read_sprite(sprite: Sprite2D) -> Rect2:
	if sprite.texture == null:
		return Rect2()
	var whole: Rect2i = Rect2i(Vector2i.ZERO, sprite.texture.get_size())
	if sprite.region_enabled:
		whole = Rect2i(sprite.region_rect)
	var cell: Vector2i = Vector2i(Vector2(whole.size) / Vector2(sprite.hframes, sprite.vframes))
	var count: int = sprite.hframes * sprite.vframes
	# The frame that is shown comes first, for matching a prop.
	for index: int in count:
		var frame: int = (sprite.frame + index) % count
		var at: Vector2i = Vector2i(frame % sprite.hframes, floori(1.0 * frame / sprite.hframes))
		add_frame(sprite.texture, Rect2i(whole.position + at * cell, cell))
	return sprite.get_rect()


func _read_animation(sprite: AnimatedSprite2D) -> Rect2:
	var frames: SpriteFrames = sprite.sprite_frames
	if frames == null or not frames.has_animation(sprite.animation):
		return Rect2()
	var textures: Array[Texture2D] = []
	var largest: Vector2 = Vector2.ZERO
	for index: int in frames.get_frame_count(sprite.animation):
		var frame: Texture2D = frames.get_frame_texture(sprite.animation, index)
		if frame != null:
			textures.append(frame)
			largest = largest.max(frame.get_size())
	var anchor: float = 0.5 if sprite.centered else 0.0
	for frame: Texture2D in textures:
		var offset: Vector2 = (largest - frame.get_size()) * anchor
		add_frame(frame, Rect2i(Vector2i.ZERO, frame.get_size()), offset)
	return Rect2(sprite.offset - largest * anchor, largest)


static func _rect_of(item: CanvasItem) -> Rect2:
	if item is Control:
		return Rect2(Vector2.ZERO, (item as Control).size)
	if item is Polygon2D:
		var polygon: Polygon2D = item
		return bounds_of(Transform2D(0.0, polygon.offset) * polygon.polygon)
	if item is Line2D:
		return bounds_of((item as Line2D).points).grow((item as Line2D).width)
	if item is MeshInstance2D and (item as MeshInstance2D).mesh != null:
		var box: AABB = (item as MeshInstance2D).mesh.get_aabb()
		return Rect2(box.position.x, box.position.y, box.size.x, box.size.y)
	if item is TileMapLayer and (item as TileMapLayer).tile_set != null:
		var layer: TileMapLayer = item
		var centres: Array = layer.get_used_cells().map(layer.map_to_local)
		var half: Vector2 = Vector2(layer.tile_set.tile_size) / 2.0
		return bounds_of(centres).grow_individual(half.x, half.y, half.x, half.y)
	var draws: bool = item is CPUParticles2D or item is GPUParticles2D or item.has_method(&"_draw")
	return UNKNOWN_AREA if draws else Rect2()


static func bounds_of(points: PackedVector2Array) -> Rect2:
	var bounds: Rect2 = Rect2() if points.is_empty() else Rect2(points[0], Vector2.ZERO)
	for point: Vector2 in points:
		bounds = bounds.expand(point)
	return bounds
