@tool
extends RefCounted
## Makes the looks of things, and tells the sorter of them.

const Look := preload("look.gd")
const Masks := preload("masks.gd")
const PropLibrary := preload("prop_library.gd")
const ShapeChoice := preload("shape_choice.gd")
const Solid := preload("solid.gd")
const Subject := preload("subject.gd")

## This many unused looks are kept, because a sprite may turn back to one.
const MOST_UNUSED: int = 512

var _world: UpstageWorld
var _library: PropLibrary
var _masks: Masks = Masks.new()
## A subject that is not sorted has null.
var _by_key: Dictionary[Array, Look] = {}
var _unused: Dictionary[Look, bool] = {}
## The sorter frees no single animation, but can replace one. This has the spare names of each prop.
var _spare_names: Dictionary[String, Array] = {}
var _count: int = 0


func _init(world: UpstageWorld, library: PropLibrary) -> void:
	_world = world
	_library = library


## Returns the look of a thing, or null if it is not to be sorted. Give it back after use.
func take(subject: Subject) -> Look:
	if subject.pictures.is_empty() and not subject.has_body:
		return null
	var key: Array = subject.get_key()
	if not _by_key.has(key):
		_by_key[key] = _make(subject, key)
	var look: Look = _by_key[key]
	if look != null:
		look.users += 1
		_unused.erase(look)
	return look


func give_back(look: Look) -> void:
	if look == null:
		return
	look.users -= 1
	assert(look.users >= 0)
	if look.users == 0:
		_unused[look] = true
	if _unused.size() > MOST_UNUSED:
		for oldest: Look in _unused:
			_unused.erase(oldest)
			_by_key.erase(oldest.key)
			_spare_names[oldest.prop].append(oldest.animation)
			break


func _make(subject: Subject, key: Array) -> Look:
	var mask: Masks.Mask = _masks.mask_of(subject)
	var choice: ShapeChoice = ShapeChoice.new(subject, mask.solid_area, _library)
	if choice.solids.is_empty():
		return null
	var look: Look = Look.new()
	look.key = key
	look.foot = choice.foot
	look.pieces = choice.pieces
	var parts: Array[Dictionary] = []
	for part: int in choice.solids.size():
		if not look.pieces.is_empty():
			mask = _masks.mask_of_pieces(subject.main, look.pieces[part])
		var solid: Solid = choice.solids[part]
		solid.shift(-look.foot)
		var art: Rect2i = Rect2i(mask.area.position - look.foot, mask.area.size)
		look.arts.append(art if subject.is_shown else Rect2i())
		parts.append(_part_record(solid, look.arts[part], mask.image if subject.is_shown else null))
	var is_solid: bool = choice.is_solid and subject.is_shown
	var record: Dictionary = {"sockets": choice.sockets, "role": choice.role, "solid": is_solid}
	return look if _define(look, record, parts) else null


func _define(look: Look, record: Dictionary, parts: Array[Dictionary]) -> bool:
	# An object keeps its pins only within one prop, and a prop's animations have the same sockets.
	var sockets: Dictionary = record.sockets
	look.prop = "godot/node" + JSON.stringify(sockets.keys())
	if not _spare_names.has(look.prop):
		_spare_names[look.prop] = []
		_world.define(look.prop, "empty", record.merged({"parts": [_part_record(Solid.new())]}))
	_count += 1
	var spare: Array = _spare_names[look.prop]
	look.animation = str(_count) if spare.is_empty() else spare.pop_back()
	if _world.define(look.prop, look.animation, record.merged({"parts": parts})):
		return true
	push_error("Upstage: a node cannot be sorted: " + _world.get_error())
	return false


static func _part_record(solid: Solid, art: Rect2i = Rect2i(), image: Image = null) -> Dictionary:
	return {
		"min": solid.minimum,
		"size": solid.size,
		"heights": solid.heights,
		"art": art,
		"pixels": image.get_data() if image != null else PackedByteArray(),
	}
