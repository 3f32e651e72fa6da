@tool
class_name UpstageObject
extends RefCounted
## Something that is sorted: an object of a level, a node, or a tile.
##
## Get one from [method UpstageLevel.get_object], [member UpstageBody.object] or
## [method UpstageSort.get_object_of]. The custom properties of a level's object are its metadata.
## [br][br]
## Positions are whole pixels: x runs right, y up from the ground, and z away from the viewer. The
## point (x, y, z) is drawn at (x, -y - z) in the sorting node.
## [br][br]
## A method that returns [code]false[/code] has changed nothing, and [method get_error] says why.

## Emitted when an animation that plays once comes to its end.
@warning_ignore("unused_signal")
signal animation_finished

const LevelData := preload("internal/level_data.gd")
const NodeThing := preload("internal/node_thing.gd")

## Where it is. Setting it moves a node too. It has no effect while the object is held.
var position: Vector3i:
	get:
		return _state().get("position", Vector3i.ZERO)
	set(value):
		_check(_world.move(_handle, value))
		_move_node()

## Whether it is drawn mirrored. A node is mirrored by its own sprite instead.
var flipped: bool:
	get:
		return _state().get("flipped", false)
	set(value):
		_check(_world.flip(_handle, value))

## The size of a level's object, in percent.
var scale: int:
	get:
		return _state().get("scale", 100)
	set(value):
		_check(_world.scale(_handle, value))

## The milliseconds since its animation began.
var time: int:
	get:
		return _state().get("time", 0)
	set(value):
		_check(_world.set_time(_handle, value))

var _sorter: UpstageSort
var _world: UpstageWorld
var _handle: int
## The part of a pixel that move_body has not moved yet.
var _remainder: Vector3


func _init(sorter: UpstageSort, handle: int) -> void:
	_sorter = sorter
	_world = sorter._stage.world
	_handle = handle
	LevelData.add_metadata(self, _world.get_state(handle).properties)


## Returns [code]false[/code] once it has been removed, or its level has loaded again.
func is_valid() -> bool:
	return _is_current() and not _world.get_state(_handle).is_empty()


## Returns why the last failed call on any object of its sorter failed.
func get_error() -> String:
	return _world.get_error()


## Returns its id in Upstage. Tiles, nodes and added objects have none.
func get_id() -> String:
	return _state().get("id", "")


## Returns the name of its prop, such as [code]"street/barrel"[/code].
func get_prop() -> String:
	return _state().get("prop", "")


## Returns the name of the animation that a level's object plays.
func get_animation() -> String:
	return _state().get("animation", "")


## Returns the node that it stands for, or [code]null[/code].
func get_node() -> CanvasItem:
	var thing: NodeThing = _thing()
	return thing.node if thing != null else null


## Returns the box around its shapes.
func get_solid() -> AABB:
	var state: Dictionary = _state()
	return AABB(state.get("solid_min", Vector3i.ZERO), state.get("solid_size", Vector3i.ZERO))


## Returns the object that holds it, or [code]null[/code].
func get_holder() -> UpstageObject:
	return _sorter._object_for(_state().get("holder", 0)) if _is_current() else null


## Returns where a socket is now, for example to start a bullet there.
func get_socket(socket: String) -> Vector3i:
	_world.read_node(_handle)
	var result: Dictionary = _world.get_socket(_handle, socket)
	_check(not result.is_empty())
	return result.get("position", Vector3i.ZERO)


## Returns the height of what it is on or over.
func get_ground_height() -> int:
	return _sorter.get_ground_height(position, self) if _is_current() else 0


## Starts an animation of a level's object, unless that plays already. Without a name, it starts
## the prop's default one.
func play(animation: String = "") -> bool:
	return _world.animate(_handle, animation)


## Plays the animation of [param action] that is nearest to the direction of [param step], such as
## "walk-left" for "walk". It mirrors the object where only the other side is drawn.
func face(action: String, step: Vector3i) -> bool:
	return _world.face(_handle, action, step)


## Moves it as Upstage's walk mode does: it climbs steps, follows ramps and slides along walls.
## Gravity is yours, in [code]by.y[/code]. Parts of a pixel add up over several calls.
func move_body(by: Vector3) -> UpstageMotion:
	_world.read_node(_handle)
	var step: Vector3i = Vector3i(by + _remainder)
	_remainder += by - Vector3(step)
	var record: Dictionary = _world.move_body(_handle, step)
	var motion: UpstageMotion = UpstageMotion.new()
	if _check(not record.is_empty()):
		motion.position = record.position
		motion.floor_height = record.floor
		motion.on_floor = record.on_floor
		motion.blocked = record.blocked
		motion.hit_ceiling = record.hit_ceiling
		_move_node()
	return motion


## Moves it, and forgets on which side of any scenery it was.
func teleport(to: Vector3i) -> void:
	_check(_world.teleport(_handle, to))
	_move_node()


## Draws it in front of [param other] while the two overlap, whatever their shapes say.
func pin_in_front_of(other: UpstageObject) -> bool:
	return _world.pin(other._handle, _handle)


## Removes the pin that [method pin_in_front_of] made.
func unpin(other: UpstageObject) -> bool:
	return _world.unpin(other._handle, _handle)


## Puts [param held] in one of its sockets. That follows the socket, and nothing is drawn between
## the two. A held node is moved along with its collision shapes, so turn those off.
func hold(held: UpstageObject, socket: String) -> bool:
	var attached: bool = _world.attach(held._handle, _handle, socket)
	if attached and held._thing() != null:
		_sorter._stage.nodes.note_held(held._thing())
	return attached


## Takes it from its holder, and leaves it where it was held.
func detach() -> void:
	_check(_world.detach(_handle))
	_move_node()


## Takes it from its holder, and puts it at the first free place beside that. It may be above the
## floor there. Returns [code]false[/code] if there is no room.
func put_down() -> bool:
	var done: bool = _world.put_down(_handle)
	_move_node()
	return done


## Removes an object of the level. To remove a node, free it.
func remove() -> void:
	if _thing() != null:
		push_error("Upstage: a node is removed by freeing it.")
	elif _is_current():
		_check(_sorter._stage.sorting.remove(_handle))


func _is_current() -> bool:
	return is_instance_valid(_sorter) and _sorter.get(&"_stage") and _sorter._stage.world == _world


func _thing() -> NodeThing:
	return _sorter._stage.nodes.thing_with(_handle) if _is_current() else null


func _state() -> Dictionary:
	_world.read_node(_handle)
	var state: Dictionary = _world.get_state(_handle)
	_check(not state.is_empty())
	return state


func _move_node() -> void:
	var thing: NodeThing = _thing()
	if thing != null:
		thing.move_node_to_object()


func _check(worked: bool) -> bool:
	if not worked:
		push_error("Upstage: " + _world.get_error())
	return worked
