@tool
extends RefCounted
## Draws the flat tiles of a layer that has standing ones too, at the layer's own place in the tree.

const Layers := preload("layers.gd")
const Tile := preload("tile.gd")

var _layer: TileMapLayer
## It stands in for the layer, while there are tiles.
var _item: RID
## The canvas items of each quadrant. The key has its cells and their tiles.
var _quadrants: Dictionary[Dictionary, Array] = {}
## What the item was last told. Telling it again would make the editor draw without end.
var _state: Array = []


func _init(layer: TileMapLayer) -> void:
	_layer = layer


## Gives a canvas item that draws tiles what their layer would give it.
static func style(item: RID, layer: TileMapLayer, material: Material) -> void:
	RenderingServer.canvas_item_set_light_mask(item, layer.light_mask)
	RenderingServer.canvas_item_set_visibility_layer(item, layer.visibility_layer)
	RenderingServer.canvas_item_set_self_modulate(item, layer.self_modulate)
	RenderingServer.canvas_item_set_default_texture_filter(item, Layers.filter_of(layer))
	if material != null:
		RenderingServer.canvas_item_set_use_parent_material(item, false)
		RenderingServer.canvas_item_set_material(item, material.get_rid())


## Draws these tiles in place of the last ones. Only the quadrants that differ are drawn again.
func show_tiles(tiles: Dictionary[Vector2i, Tile]) -> void:
	if not tiles.is_empty() and not _item.is_valid():
		_item = Layers.make_item((_layer.get_parent() as CanvasItem).get_canvas_item())
		RenderingServer.canvas_item_set_use_parent_material(_item, _layer.use_parent_material)
		if _layer.material != null:
			RenderingServer.canvas_item_set_material(_item, _layer.material.get_rid())
		follow_layer()
	var old: Dictionary[Dictionary, Array] = _quadrants
	_quadrants = {}
	var index: int = 0
	for quadrant: Dictionary in _quadrants_of(tiles):
		_quadrants[quadrant] = old[quadrant] if old.has(quadrant) else _draw(quadrant)
		old.erase(quadrant)
		for item: RID in _quadrants[quadrant]:
			index += 1
			RenderingServer.canvas_item_set_draw_index(item, index)
	for items: Array in old.values():
		items.map(RenderingServer.free_rid)
	if tiles.is_empty() and _item.is_valid():
		RenderingServer.free_rid(_item)
		_item = RID()
		_state = []


func follow_layer() -> void:
	var index: int = _layer.get_index(true)
	var state: Array = [_layer.transform, _layer.visible, _layer.modulate, _layer.z_index, index]
	if not _item.is_valid() or state == _state:
		return
	_state = state
	RenderingServer.canvas_item_set_transform(_item, _layer.transform)
	RenderingServer.canvas_item_set_visible(_item, _layer.visible)
	RenderingServer.canvas_item_set_modulate(_item, _layer.modulate)
	RenderingServer.canvas_item_set_z_index(_item, _layer.z_index)
	RenderingServer.canvas_item_set_draw_index(_item, index)


## Returns the tiles of each quadrant, in the order in which Godot draws them.
func _quadrants_of(tiles: Dictionary[Vector2i, Tile]) -> Array:
	var by_place: Dictionary[Vector2, Dictionary] = {}
	var cells: Array[Vector2i] = tiles.keys()
	cells.sort()
	for cell: Vector2i in cells:
		var quadrant: Vector2 = (Vector2(cell) / _layer.rendering_quadrant_size).floor()
		var at: Vector2 = _layer.map_to_local(quadrant)
		by_place.get_or_add(Vector2(at.y, -at.x), {})[cell] = tiles[cell]
	by_place.sort()
	return by_place.values()


func _draw(quadrant: Dictionary) -> Array[RID]:
	var items: Array[RID] = []
	var last: TileData = null
	for cell: Vector2i in quadrant:
		var tile: Tile = quadrant[cell]
		if last == null or last.material != tile.data.material or last.z_index != tile.data.z_index:
			items.append(Layers.make_item(_item))
			style(items.back(), _layer, tile.data.material)
			RenderingServer.canvas_item_set_z_index(items.back(), tile.data.z_index)
		last = tile.data
		tile.draw(items.back(), _layer.map_to_local(cell))
	return items
