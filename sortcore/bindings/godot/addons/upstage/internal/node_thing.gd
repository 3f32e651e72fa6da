@tool
extends RefCounted
## A node that sorts as one, with its parts.
##
## The node stays where it is in the scene. Only in the rendering server does its canvas item hang
## in a slot, whose draw index is its place in the order. So no property changes, and the number of
## things has no limit.

signal changed

const Layers := preload("layers.gd")
const Look := preload("look.gd")
const NodeShapes := preload("node_shapes.gd")
const Picture := preload("picture.gd")
const Sorting := preload("sorting.gd")
const Subject := preload("subject.gd")

## A picture that strays twice within this many frames is taken to keep on moving.
const RESTLESS_FRAMES: int = 30
const LEAST_SLACK: float = 4.0
const MOST_SLACK: float = 256.0

var node: CanvasItem
## The sorter's object, or 0 while the node is not sorted.
var handle: int = 0

var _sorting: Sorting
var _look: Look
var _layer: int = -1
## The node's own body and those of its ancestors, whose heights add up.
var _bodies: Array[UpstageBody] = []
var _parts: Array[CanvasItem] = []
## The node hangs in the first. The others draw the parts of a sprite that a prop divides.
var _slots: Array[RID] = []
var _divided_sprite: CanvasItem
var _connections: Array[Signal] = []
var _foot: Vector2
var _is_flipped: bool = false
## The height of a node that has no body to keep it.
var _own_height: float = 0.0
var _slack: float = 0.0
var _last_stray: int = -RESTLESS_FRAMES


func _init(sorting: Sorting, item: CanvasItem) -> void:
	_sorting = sorting
	node = item


func refresh(bodies: Array[UpstageBody], parts: Array[CanvasItem]) -> void:
	_disconnect()
	_bodies = bodies
	_parts = parts
	var subject: Subject = describe()
	_listen()
	if subject.is_flipped != _is_flipped:
		_last_stray = -RESTLESS_FRAMES
	_is_flipped = subject.is_flipped
	var look: Look = _sorting.looks.take(subject)
	var layer: int = _sorting.layers.index_of(_body().layer if _body() != null else "")
	if look == null or layer != _layer or (_look != null and look.prop != _look.prop):
		_leave_sorter()
	if look == null:
		return
	if handle == 0:
		handle = _sorting.world.add(look.prop, layer, Vector3i.ZERO)
	_sorting.world.animate(handle, look.animation)
	_sorting.world.flip(handle, _is_flipped)
	_sorting.looks.give_back(_look)
	_look = look
	_layer = layer
	_foot = Vector2(look.foot) * Vector2(-1.0 if _is_flipped else 1.0, 1.0)
	_follow(subject)


func release() -> void:
	_disconnect()
	_leave_sorter()


func describe() -> Subject:
	var basis: Transform2D = _sorting.transform_of(node)
	basis.origin = Vector2.ZERO
	var subject: Subject = Subject.new()
	for part: CanvasItem in _parts:
		var transform: Transform2D = basis * Sorting.transform_within(part, node)
		var picture: Picture = Picture.of_node(part, transform)
		if picture != null:
			subject.pictures.append(picture)
		elif part == _body():
			subject.take_body(part, transform)
		else:
			subject.add_outline(NodeShapes.outline_of(part), transform)
	var parent: CanvasItem = node.get_parent()
	subject.stands = parent == _sorting.root or parent.y_sort_enabled or node is CharacterBody2D
	if _body() == null and node is CharacterBody2D:
		subject.role = UpstageBody.Role.CHARACTER
	elif _body() == null and (node is CPUParticles2D or node is GPUParticles2D):
		subject.role = UpstageBody.Role.EFFECT
	subject.slack = _slack
	subject.finish()
	return subject


## A picture that keeps moving gets more and more room, so that its mask is seldom made again.
func note_straying() -> void:
	if Engine.get_process_frames() - _last_stray < RESTLESS_FRAMES and not Engine.is_editor_hint():
		_slack = clampf(2.0 * _slack, LEAST_SLACK, MOST_SLACK)
	_last_stray = Engine.get_process_frames()
	changed.emit()


## Moves the node to where the sorter has put its object. Returns whether that is held.
func move_node_to_object() -> bool:
	var state: Dictionary = _sorting.world.get_state(handle)
	if state.is_empty() or not is_instance_valid(node) or not _sorting.root.is_ancestor_of(node):
		return false
	var at: Vector3i = state.position
	var ground: Vector2 = (_sorting.transform_of(node).origin + _foot + Vector2(0.5, 0.5)).floor()
	var step: Vector2 = _sorting.root.global_transform.basis_xform(Vector2(at.x, -at.z) - ground)
	node.set(&"global_position", node.get(&"global_position") + step)
	if _body() != null:
		_body().height += at.y - _height()
	else:
		_own_height += at.y - _height()
	_send_height()
	if state.holder == 0:
		_sorting.world.flip(handle, _is_flipped)
	return state.holder != 0


func _body() -> UpstageBody:
	var has_own: bool = not _bodies.is_empty() and is_instance_valid(_bodies[0])
	return _bodies[0] if has_own and _bodies[0].get_parent() == node else null


func _height() -> int:
	var height: float = _own_height
	for body: Variant in _bodies:
		height += body.height if is_instance_valid(body) else 0.0
	return roundi(height)


func _send_height() -> void:
	_sorting.world.set_height(handle, _height())


func _listen() -> void:
	for part: CanvasItem in _parts:
		for source: Signal in Picture.signals_of(part, _sorting.library):
			_connect(source, _note_change)
	if _body() != null:
		_connect(_body().changed, _note_change)
	for body: UpstageBody in _bodies:
		_connect(body.height_changed, _send_height)


func _connect(source: Signal, handler: Callable) -> void:
	source.connect(handler)
	_connections.append(source)


func _disconnect() -> void:
	for source: Signal in _connections:
		if source.get_object() != null:
			for handler: Callable in [_note_change, _send_height]:
				if source.is_connected(handler):
					source.disconnect(handler)
	_connections.clear()


func _note_change() -> void:
	changed.emit()


func _follow(subject: Subject) -> void:
	var is_divided: bool = not _look.pieces.is_empty()
	_resize_slots(1 + _look.pieces.size())
	_show_divided_sprite()
	var parent: CanvasItem = node.get_parent()
	var slots: Array[Dictionary] = [_look.slot_record(_slots[0], 0, _sorting.chain_from(parent))]
	_sorting.pass_material(_slots[0], parent)
	RenderingServer.canvas_item_set_parent(node.get_canvas_item(), _slots[0])
	RenderingServer.canvas_item_set_sort_children_by_y(_slots[0], _sorting.uses_y_sort)
	if is_divided:
		_divided_sprite = subject.main.node
		for part: int in _look.pieces.size():
			slots.append(_draw_part(subject.main, part))
		# Its redraws lead here, so its own picture is cleared before it is ever shown.
		RenderingServer.canvas_item_clear(_divided_sprite.get_canvas_item())
	_sorting.world.follow(handle, {
		"node": node,
		"foot": _foot,
		"height": _height(),
		"flipped": _is_flipped,
		"slack": maxf(_slack, 0.5),
		"pictures": subject.pictures.map(Picture.watch_record_of),
		"slots": slots,
	})


func _draw_part(picture: Picture, part: int) -> Dictionary:
	var slot: RID = _slots[part + 1]
	var sprite: CanvasItem = picture.node
	RenderingServer.canvas_item_clear(slot)
	RenderingServer.canvas_item_set_light_mask(slot, sprite.light_mask)
	RenderingServer.canvas_item_set_default_texture_filter(slot, Layers.filter_of(sprite))
	_sorting.pass_material(slot, sprite)
	picture.draw_pieces(slot, _look.pieces[part], sprite.self_modulate)
	return _look.slot_record(slot, part, _sorting.chain_from(sprite))


## Has Godot draw the sprite whole again, once it is no longer divided.
func _show_divided_sprite() -> void:
	if _slots.size() <= 1 and is_instance_valid(_divided_sprite):
		_divided_sprite.queue_redraw()
		_divided_sprite = null


func _resize_slots(count: int) -> void:
	while _slots.size() > count:
		RenderingServer.free_rid(_slots.pop_back())
	while _slots.size() < count:
		_slots.append(Layers.make_item(_sorting.layers.items[_layer]))


func _leave_sorter() -> void:
	if handle == 0:
		return
	_sorting.remove(handle)
	_sorting.looks.give_back(_look)
	handle = 0
	_look = null
	if is_instance_valid(node):
		Sorting.hang_back(node)
	_resize_slots(0)
	_show_divided_sprite()
