@tool
extends RefCounted
## Sorts the cells of one TileMapLayer.
##
## Godot keeps the canvas items of a layer's cells to itself. So the layer's picture is hidden, and
## its tiles are drawn here. Its collision, navigation and shadows go on as before. A layer in which
## nothing stands is left alone.

const Layers := preload("layers.gd")
const Look := preload("look.gd")
const Picture := preload("picture.gd")
const Sorting := preload("sorting.gd")
const Subject := preload("subject.gd")
const Tile := preload("tile.gd")
const TileGround := preload("tile_ground.gd")
const TileGroups := preload("tile_groups.gd")

## Godot does not announce a changed cell. A layer is compared with its last state in every frame,
## and one frame later for each so many bytes of its cells.
const BYTES_FOR_EACH_FRAME: int = 60_000


## One or several cells that sort as one.
class Thing:
	var handle: int
	var slots: Array[RID] = []


## What is common to all things of the same tiles.
class Pattern:
	var subject: Subject
	## It is null for ground.
	var look: Look


var _sorting: Sorting
var _layer: TileMapLayer
var _joins: bool
var _cell_data: PackedByteArray
var _basis: Transform2D
var _frames_to_wait: int = 0
var _is_stale: bool = true
## Whether the layer's canvas item hangs elsewhere than in its parent's.
var _is_taken: bool = false
var _y_sort_slot: RID
var _ground: TileGround
## The tiles by their source, coordinates and alternative.
var _tiles: Dictionary[Vector4i, Tile] = {}
## The key of a pattern has an offset and a tile for each cell. That of a thing is its first cell
## and its pattern.
var _patterns: Dictionary[Array, Pattern] = {}
var _things: Dictionary[Array, Thing] = {}


func _init(sorting: Sorting, layer: TileMapLayer, joins: bool) -> void:
	_sorting = sorting
	_layer = layer
	_joins = joins
	_ground = TileGround.new(layer)
	layer.changed.connect(start_again)
	layer.tree_entered.connect(start_again)


## Has everything made again, after a change of the layer's settings or of its TileSet.
func start_again() -> void:
	_is_stale = true


func update() -> void:
	var basis: Transform2D = _sorting.transform_of(_layer)
	basis.origin = Vector2.ZERO
	if _is_stale or not basis.is_equal_approx(_basis):
		_clear()
		_basis = basis
	if _sorting.uses_y_sort and _layer.y_sort_enabled:
		_leave_to_y_sort()
		return
	_ground.follow_layer()
	_frames_to_wait -= 1
	if _frames_to_wait >= 0:
		return
	var cell_data: PackedByteArray = _layer.tile_map_data
	_frames_to_wait = floori(1.0 * cell_data.size() / BYTES_FOR_EACH_FRAME)
	if _is_stale or cell_data != _cell_data:
		_is_stale = false
		_cell_data = cell_data
		_follow_cells()


func release() -> void:
	_clear()


## Returns the description of each kind of thing that stands.
func subjects() -> Array:
	update()
	var found: Array = []
	for pattern: Pattern in _patterns.values():
		if pattern.look != null:
			found.append(pattern.subject)
	return found


## Hangs the layer among the things, where Godot sorts its cells with those.
func _leave_to_y_sort() -> void:
	_is_stale = false
	if not _y_sort_slot.is_valid():
		_y_sort_slot = Layers.make_item(_sorting.layers.items[_sorting.layers.index_of("")])
		RenderingServer.canvas_item_set_sort_children_by_y(_y_sort_slot, true)
		RenderingServer.canvas_item_set_parent(_layer.get_canvas_item(), _y_sort_slot)
		_is_taken = true
		var transform: Transform2D = _sorting.transform_of(_layer.get_parent())
		RenderingServer.canvas_item_set_transform(_y_sort_slot, transform)


func _follow_cells() -> void:
	var tiles: Dictionary[Vector2i, Tile] = _read_cells()
	var joins: bool = _joins and _layer.y_sort_enabled
	var groups: Array[Array] = TileGroups.joined(tiles) if joins else TileGroups.apart(tiles.keys())
	var old: Dictionary[Array, Thing] = _things
	var ground: Dictionary[Vector2i, Tile] = {}
	_things = {}
	for cells: Array in groups:
		var pattern: Pattern = _pattern_of(cells, tiles)
		if pattern.look == null:
			ground[cells[0]] = tiles[cells[0]]
			continue
		var key: Array = [cells[0], pattern]
		_things[key] = old[key] if old.has(key) else _add_thing(cells, tiles, pattern)
		old.erase(key)
	old.values().map(_remove_thing)
	_hide_layer(not _things.is_empty())
	if not _is_taken:
		ground.clear()
	_ground.show_tiles(ground)


func _read_cells() -> Dictionary[Vector2i, Tile]:
	var tiles: Dictionary[Vector2i, Tile] = {}
	if not _layer.enabled or _layer.tile_set == null:
		return tiles
	for cell: Vector2i in _layer.get_used_cells():
		var place: Vector2i = _layer.get_cell_atlas_coords(cell)
		var source: int = _layer.get_cell_source_id(cell)
		var alternative: int = _layer.get_cell_alternative_tile(cell)
		var key: Vector4i = Vector4i(source, place.x, place.y, alternative)
		if not _tiles.has(key):
			_tiles[key] = Tile.new(_layer, cell)
		if _tiles[key].data != null:
			tiles[cell] = _tiles[key]
	return tiles


func _pattern_of(cells: Array, tiles: Dictionary[Vector2i, Tile]) -> Pattern:
	var key: Array = []
	for cell: Vector2i in cells:
		key.append_array([cell - cells[0], tiles[cell]])
	if not _patterns.has(key):
		var pattern: Pattern = Pattern.new()
		pattern.subject = _describe(cells, tiles)
		pattern.look = _sorting.looks.take(pattern.subject)
		_patterns[key] = pattern
	return _patterns[key]


## The origin of a thing is the middle of its first cell.
func _describe(cells: Array, tiles: Dictionary[Vector2i, Tile]) -> Subject:
	var subject: Subject = Subject.new()
	var first: Tile = tiles[cells[0]]
	var region: Rect2i = first.get_region()
	subject.stands = _layer.y_sort_enabled
	subject.sort_line = -INF
	for cell: Vector2i in cells:
		var tile: Tile = tiles[cell]
		var at: Vector2 = _layer.map_to_local(cell) - _layer.map_to_local(cells[0])
		subject.pictures.append(tile.get_picture(at, _basis))
		for outline: PackedVector2Array in tile.outlines:
			subject.add_outline(outline, _basis.translated_local(at))
		var line: Vector2 = at + Vector2(0.0, tile.data.y_sort_origin + _layer.y_sort_origin)
		subject.sort_line = maxf(subject.sort_line, (_basis * line).y)
		region = region.merge(tile.get_region())
	if cells.size() > 1:
		# Joined tiles match the prop of their whole region in the sheet.
		subject.main = Picture.new()
		subject.main.add_frame(first.source.texture, region)
		subject.main.size = region.size
		var offset: Vector2 = region.position - first.get_region().position
		subject.main.transform = subject.pictures[0].transform.translated_local(offset)
	subject.finish()
	return subject


func _add_thing(cells: Array, tiles: Dictionary[Vector2i, Tile], pattern: Pattern) -> Thing:
	var look: Look = pattern.look
	var first: Tile = tiles[cells[0]]
	var at: Vector2 = _layer.map_to_local(cells[0])
	var layer: int = _sorting.layers.index_of("")
	var ancestors: Array[CanvasItem] = _sorting.chain_from(_layer)
	var thing: Thing = Thing.new()
	var slots: Array[Dictionary] = []
	for part: int in look.arts.size():
		var slot: RID = Layers.make_item(_sorting.layers.items[layer])
		thing.slots.append(slot)
		slots.append(look.slot_record(slot, part, ancestors, first.data.z_index))
		_sorting.pass_material(slot, _layer)
		TileGround.style(slot, _layer, first.data.material)
		if not look.pieces.is_empty():
			var picture: Picture = first.get_picture(at, Transform2D.IDENTITY)
			picture.draw_pieces(slot, look.pieces[part], first.data.modulate)
			continue
		for cell: Vector2i in cells:
			tiles[cell].draw(slot, _layer.map_to_local(cell))
	var is_flipped: bool = pattern.subject.is_flipped
	thing.handle = _sorting.world.add(look.prop, layer, Vector3i.ZERO)
	_sorting.world.animate(thing.handle, look.animation)
	_sorting.world.flip(thing.handle, is_flipped)
	_sorting.world.follow(thing.handle, {
		"node": _layer,
		"foot": _basis * at + Vector2(-look.foot.x if is_flipped else look.foot.x, look.foot.y),
		"height": 0,
		"flipped": is_flipped,
		"slack": 0.0,
		"pictures": [],
		"slots": slots,
	})
	return thing


func _remove_thing(thing: Thing) -> void:
	_sorting.remove(thing.handle)
	for slot: RID in thing.slots:
		RenderingServer.free_rid(slot)


func _hide_layer(hides: bool) -> void:
	if hides:
		var hidden: RID = _sorting.layers.hidden_item
		RenderingServer.canvas_item_set_parent(_layer.get_canvas_item(), hidden)
	elif _is_taken and is_instance_valid(_layer):
		Sorting.hang_back(_layer)
	_is_taken = hides


func _clear() -> void:
	_things.values().map(_remove_thing)
	for pattern: Pattern in _patterns.values():
		_sorting.looks.give_back(pattern.look)
	_things.clear()
	_patterns.clear()
	_tiles.clear()
	_ground.show_tiles({})
	_hide_layer(false)
	if _y_sort_slot.is_valid():
		RenderingServer.free_rid(_y_sort_slot)
		_y_sort_slot = RID()
	_is_stale = true
	_frames_to_wait = 0
