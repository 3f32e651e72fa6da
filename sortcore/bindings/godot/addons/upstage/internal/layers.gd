@tool
extends RefCounted
## Has a canvas item for each group of layers that sort together. All that is sorted hangs in those.

enum Sort { GRAPH, POINT, FIXED }

## Godot gives nodes the draw indices from 0 on. What is not sorted stays there, so it is drawn just
## below the layer that nodes join.
const ABOVE_NODES: int = 1 << 30

## The canvas item of each layer.
var items: Array[RID] = []
## What hangs in this one is not drawn.
var hidden_item: RID = RenderingServer.canvas_item_create()

var _names: PackedStringArray = []
var _sorts: PackedInt32Array = []
var _groups: Array[RID] = []
## The layer that nodes join.
var _default: int = -1


func _init(root: CanvasItem, world: UpstageWorld) -> void:
	for layer: Dictionary in world.get_level().layers:
		if layer.sort == Sort.GRAPH and layer.visible:
			_default = _sorts.size()
		_names.append(layer.name)
		_sorts.append(layer.sort)
	if _default < 0:
		_default = world.add_layer()
		_names.append("")
		_sorts.append(Sort.GRAPH)
	for index: int in _sorts.size():
		if index == 0 or _sorts[index] != _sorts[index - 1]:
			_groups.append(make_item(root.get_canvas_item()))
		items.append(_groups.back())
	var first_above: int = _groups.find(items[_default])
	for index: int in _groups.size():
		var base: int = ABOVE_NODES if index >= first_above else -ABOVE_NODES
		RenderingServer.canvas_item_set_draw_index(_groups[index], base + index)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for item: RID in _groups + [hidden_item]:
			RenderingServer.free_rid(item)


## Returns a canvas item that passes its parent's material on.
static func make_item(parent: RID) -> RID:
	var item: RID = RenderingServer.canvas_item_create()
	RenderingServer.canvas_item_set_parent(item, parent)
	RenderingServer.canvas_item_set_use_parent_material(item, true)
	RenderingServer.canvas_item_set_interpolated(item, false)
	return item


## Returns the filter that a node's textures are drawn with. A canvas item inherits none.
static func filter_of(node: CanvasItem) -> RenderingServer.CanvasItemTextureFilter:
	while node.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		if node.top_level or node.get_parent() is not CanvasItem:
			break
		node = node.get_parent()
	return int(node.texture_filter) as RenderingServer.CanvasItemTextureFilter


func has(layer: String) -> bool:
	return layer.is_empty() or _names.has(layer)


## Returns the layer that nodes join, unless the name is that of another.
func index_of(layer: String) -> int:
	if not has(layer):
		push_error("Upstage: the level has no layer \"%s\"." % layer)
	return _default if layer.is_empty() or not has(layer) else _names.rfind(layer)


func set_y_sort(enabled: bool) -> void:
	for index: int in items.size():
		var sorts: bool = enabled and _sorts[index] == Sort.GRAPH
		RenderingServer.canvas_item_set_sort_children_by_y(items[index], sorts)
