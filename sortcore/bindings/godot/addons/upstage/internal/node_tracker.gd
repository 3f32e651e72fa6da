@tool
extends RefCounted
## Follows the descendants of a sorting node as they come, go and change. Its work in a frame
## depends on what has changed, and not on how many nodes there are.

const NodeKinds := preload("node_kinds.gd")
const NodeThing := preload("node_thing.gd")
const Sorting := preload("sorting.gd")
const TileThings := preload("tile_things.gd")
const Kind := NodeKinds.Kind

var joins_tiles: bool = true

var _sorting: Sorting
var _tree: SceneTree
var _root_item: RID
var _is_y_sort_off: bool = false
# These have the ids of nodes as keys, because a node may be freed at any time.
var _kinds: Dictionary[int, Kind] = {}
var _things: Dictionary[int, NodeThing] = {}
var _tiles: Dictionary[int, TileThings] = {}
var _touched: Dictionary[int, bool] = {}
## The things to refresh, once all kinds are known.
var _stale_things: Dictionary[int, bool] = {}
## The id of each body, by the id of its parent.
var _bodies: Dictionary[int, int] = {}
var _by_handle: Dictionary[int, NodeThing] = {}
var _held: Dictionary[NodeThing, bool] = {}


func _init(sorting: Sorting) -> void:
	_sorting = sorting
	_root_item = sorting.root.get_canvas_item()


func start() -> void:
	_tree = _sorting.root.get_tree()
	_tree.node_added.connect(_on_node_added)
	_tree.node_removed.connect(_on_node_removed)
	touch_all(_sorting.root)


## Gives all nodes back to Godot.
func stop() -> void:
	if _tree == null:
		return
	_tree.node_added.disconnect(_on_node_added)
	_tree.node_removed.disconnect(_on_node_removed)
	_tree = null
	for id: int in _things.keys() + _tiles.keys():
		_release(id)
	_kinds.clear()
	_touched.clear()
	_bodies.clear()
	_keep_root_from_y_sorting(false)


## Has a node and its descendants reviewed before the next frame.
func touch_all(node: Node) -> void:
	_note(node)
	var tiles: TileThings = _tiles.get(node.get_instance_id())
	if tiles != null:
		tiles.start_again()
	for child: Node in node.get_children():
		touch_all(child)


func update() -> void:
	_keep_root_from_y_sorting(true)
	review_touched()
	for tiles: TileThings in _tiles.values():
		tiles.update()
	for handle: int in _sorting.world.read_nodes():
		_by_handle[handle].note_straying()
	for thing: NodeThing in _held.keys():
		if not thing.move_node_to_object():
			_held.erase(thing)
	review_touched()


func review_touched() -> void:
	while _tree != null and not _touched.is_empty():
		for id: int in _touched.keys():
			if _touched.has(id):
				_review(id)
	for id: int in _stale_things.keys():
		if _things.has(id):
			_refresh_thing(_things[id])
	_stale_things.clear()


## Returns the handle of the thing that a node is or belongs to, or 0.
func handle_of(node: Node) -> int:
	review_touched()
	var thing: NodeThing = _thing_above(node)
	return thing.handle if thing != null else 0


func thing_with(handle: int) -> NodeThing:
	return _by_handle.get(handle)


func note_held(thing: NodeThing) -> void:
	_held[thing] = true


## Returns the descriptions of all that is sorted, for fitting shapes.
func subjects() -> Array:
	review_touched()
	var found: Array = []
	for thing: NodeThing in _things.values():
		found.append(thing.describe())
	for tiles: TileThings in _tiles.values():
		found.append_array(tiles.subjects())
	return found


## A node that was changed into a sorting node still has Y-sort on. That would put its ground among
## the things that stand.
func _keep_root_from_y_sorting(keeps: bool) -> void:
	var root: Variant = _sorting.root
	if is_instance_valid(root) and _is_y_sort_off != (keeps and root.y_sort_enabled):
		_is_y_sort_off = not _is_y_sort_off
		var sorts: bool = root.y_sort_enabled and not keeps
		RenderingServer.canvas_item_set_sort_children_by_y(_root_item, sorts)


func _on_node_added(node: Node) -> void:
	if _sorting.root.is_ancestor_of(node):
		_note(node)
		_touch(node.get_parent().get_instance_id())


func _on_node_removed(node: Node) -> void:
	if _kinds.has(node.get_instance_id()):
		_touch(node.get_instance_id())
		_touch(node.get_parent().get_instance_id())
	if node is UpstageBody and _body_of(node.get_parent()) == node:
		_bodies.erase(node.get_parent().get_instance_id())


func _note(node: Node) -> void:
	_touch(node.get_instance_id())
	if node is UpstageBody:
		_bodies[node.get_parent().get_instance_id()] = node.get_instance_id()
		_touch(node.get_parent().get_instance_id())


func _touch(id: int) -> void:
	_touched[id] = true


func _review(id: int) -> void:
	_touched.erase(id)
	var node: Node = instance_from_id(id)
	var kind: Kind = _current_kind(node)
	if kind != _kinds.get(id, Kind.OUTSIDE):
		_change_kind(id, node, kind)
	if kind == Kind.THING or kind == Kind.PART:
		_mark_stale(node)


func _change_kind(id: int, node: Node, kind: Kind) -> void:
	_release(id)
	_kinds[id] = kind
	match kind:
		Kind.OUTSIDE:
			_kinds.erase(id)
		Kind.THING:
			_things[id] = NodeThing.new(_sorting, node)
			_things[id].changed.connect(_touch.bind(id))
		Kind.TILES:
			_tiles[id] = TileThings.new(_sorting, node, joins_tiles)
	if node != null:
		# The thing above it may have gained or lost a part.
		_mark_stale(node.get_parent())
		for child: Node in node.get_children():
			_touch(child.get_instance_id())


func _mark_stale(node: Node) -> void:
	var thing: NodeThing = _thing_above(node)
	if thing != null:
		_stale_things[thing.node.get_instance_id()] = true


func _current_kind(node: Node) -> Kind:
	if node == _sorting.root:
		return Kind.FOLDER
	if node == null or not node.is_inside_tree() or not _sorting.root.is_ancestor_of(node):
		return Kind.OUTSIDE
	var parent: int = node.get_parent().get_instance_id()
	if _touched.has(parent):
		_review(parent)
	return NodeKinds.kind_of(node, _kinds.get(parent, Kind.OUTSIDE), _body_of(node) != null)


func _body_of(node: Node) -> UpstageBody:
	if not _bodies.has(node.get_instance_id()):
		return null
	var body: UpstageBody = instance_from_id(_bodies[node.get_instance_id()])
	return body if body != null and body.get_parent() == node else null


func _refresh_thing(thing: NodeThing) -> void:
	var node: CanvasItem = thing.node
	var old_handle: int = thing.handle
	var bodies: Array[UpstageBody] = []
	for ancestor: CanvasItem in _sorting.chain_from(node):
		if _body_of(ancestor) != null:
			bodies.append(_body_of(ancestor))
	thing.refresh(bodies, _parts_of(node))
	if thing.handle != old_handle:
		_by_handle.erase(old_handle)
		if thing.handle != 0:
			_by_handle[thing.handle] = thing


## Returns a thing's node and all its parts.
func _parts_of(node: CanvasItem) -> Array[CanvasItem]:
	var parts: Array[CanvasItem] = [node]
	for child: Node in node.get_children():
		if NodeKinds.kind_of(child, Kind.PART, _body_of(child) != null) == Kind.PART:
			parts.append_array(_parts_of(child))
	return parts


func _thing_above(node: Node) -> NodeThing:
	while node != null and _kinds.get(node.get_instance_id()) == Kind.PART:
		node = node.get_parent()
	return _things.get(node.get_instance_id()) if node != null else null


func _release(id: int) -> void:
	if _things.has(id):
		_by_handle.erase(_things[id].handle)
		_held.erase(_things[id])
		_things[id].release()
		_things.erase(id)
	elif _tiles.has(id):
		_tiles[id].release()
		_tiles.erase(id)
