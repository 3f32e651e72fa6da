@tool
extends RefCounted
## Chooses a thing's shape: that of a prop, or else its collision shapes, or else its box, or else
## a card on the line that Y-sort would use.

const Picture := preload("picture.gd")
const Prop := preload("prop.gd")
const PropLibrary := preload("prop_library.gd")
const Solid := preload("solid.gd")
const Subject := preload("subject.gd")

## The solid of each part, in the space of the thing. There is none if the thing is ground.
var solids: Array[Solid] = []
## If there are several parts, the rectangles of the main picture that each draws.
var pieces: Array[Array] = []
## The thing's place on the ground.
var foot: Vector2i
var role: UpstageBody.Role
var is_solid: bool
var sockets: Dictionary[String, Vector3i]

var _subject: Subject
var _art: Rect2i


func _init(subject: Subject, art: Rect2i, library: PropLibrary) -> void:
	_subject = subject
	_art = art
	role = subject.role
	is_solid = subject.is_solid
	sockets = subject.sockets
	var body: Vector2i = Vector2i(subject.body_position.round())
	var named: Prop = library.prop_named(subject.prop) if not subject.prop.is_empty() else null
	if named != null:
		sockets = named.sockets.merged(sockets, true)
	elif not subject.prop.is_empty():
		push_error("Upstage: there is no prop \"%s\"." % subject.prop)
	if subject.prefers_box:
		_use_box(body)
	elif named != null:
		solids = [named.get_solid(0)]
		solids[0].shift(body)
	elif not _use_matched_prop(library) and not _use_outlines():
		if subject.has_body:
			_use_box(body)
		elif subject.stands:
			_use_card()
	if subject.has_body:
		foot = body


func _use_box(at: Vector2i) -> void:
	var height: int = 0 if role == UpstageBody.Role.SHADOW else roundi(_subject.box_height)
	solids = [Solid.prism([_subject.box_footprint], height)]
	solids[0].shift(at)


func _use_matched_prop(library: PropLibrary) -> bool:
	var picture: Picture = _subject.main
	if picture == null or not picture.is_straight() or picture.transform.y.y < 0.0:
		return false
	var prop: Prop = _prop_of(picture, library)
	if prop == null or (prop.get_part_count() > 1 and not _subject.can_be_divided()):
		return false
	foot = Vector2i((picture.transform * Vector2(prop.origin + picture.offsets[0])).round())
	for part: int in prop.get_part_count():
		solids.append(prop.get_solid(part).scaled(picture.transform.get_scale().abs()))
		solids[part].shift(foot)
		if prop.get_part_count() > 1:
			pieces.append(prop.get_pieces(part))
	is_solid = is_solid and prop.is_solid
	if not _subject.has_body and prop.role != UpstageBody.Role.SCENERY:
		role = prop.role
	return true


## One frame's prop serves all frames and animations of a sprite.
static func _prop_of(picture: Picture, library: PropLibrary) -> Prop:
	var frames: Picture = Picture.new()
	frames.sheets = picture.sheets.duplicate()
	frames.regions = picture.regions.duplicate()
	if picture.node is AnimatedSprite2D:
		var animations: SpriteFrames = (picture.node as AnimatedSprite2D).sprite_frames
		for animation: String in animations.get_animation_names():
			if animations.get_frame_count(animation) > 0:
				var first: Texture2D = animations.get_frame_texture(animation, 0)
				if first != null and first.get_size() == picture.size:
					frames.add_frame(first, Rect2i(Vector2i.ZERO, first.get_size()))
	for index: int in frames.sheets.size():
		var prop: Prop = library.prop_for(frames.sheets[index], frames.regions[index])
		if prop != null:
			return prop
	return null


func _use_outlines() -> bool:
	if _subject.outlines.is_empty() or role == UpstageBody.Role.SHADOW:
		return false
	var outlines: Array[PackedVector2Array] = _subject.outlines
	var area: Rect2i = Solid.area_of(outlines)
	if _art.has_area() and 4 * (area.position.y - _art.position.y) < _art.size.y:
		# The shapes cover the art, and not only its footprint. In a floor they are water or a pit.
		if not _subject.stands and not is_nan(_subject.sort_line):
			return false
		var depth: float = minf(area.size.x, area.size.y) / 2.0 / maxi(area.size.y, 1)
		var squeeze: Transform2D = Transform2D(Vector2.RIGHT, Vector2(0.0, depth), Vector2.ZERO)
		squeeze.origin.y = area.end.y * (1.0 - depth)
		outlines = []
		for outline: PackedVector2Array in _subject.outlines:
			outlines.append(squeeze * outline)
		area = Solid.area_of(outlines)
	var reach: int = area.position.y - _art.position.y
	var height: int = reach if _art.has_area() else roundi(_subject.box_height)
	solids = [Solid.prism(outlines, maxi(height, 1))]
	foot = area.get_center()
	return true


func _use_card() -> void:
	if not is_nan(_subject.sort_line):
		foot = Vector2i(_art.get_center().x, roundi(_subject.sort_line))
	elif absi(_art.get_center().y) * 6 < _art.size.y and role != UpstageBody.Role.EFFECT:
		# An origin in the middle of the art is Godot's default, and not a line that was chosen.
		foot = Vector2i(_art.get_center().x, _art.end.y)
	solids = [Solid.card(_art, foot.y)]
