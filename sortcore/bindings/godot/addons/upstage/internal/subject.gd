@tool
extends RefCounted
## All that is known of a thing's art and shape. Its space is that of the sorting node, moved so
## that the thing's origin is at 0.

const Picture := preload("picture.gd")

var pictures: Array[Picture] = []
## The picture that a prop is matched to. It is the largest sprite, or null.
var main: Picture
## The collision shapes.
var outlines: Array[PackedVector2Array] = []
## Whether Y-sort would have sorted it. Otherwise it is ground, unless it has a shape.
var stands: bool = true
## The y at which Y-sort would sort it, if it is made of tiles.
var sort_line: float = NAN
var role: UpstageBody.Role = UpstageBody.Role.SCENERY
## How far its pictures may move without a new look.
var slack: float = 0.0
## Whether it is mirrored. All else here then describes it as if it were not.
var is_flipped: bool = false
var is_shown: bool = true

# These come from its body.
var has_body: bool = false
var body_position: Vector2
var box_footprint: PackedVector2Array
var box_height: float = 0.0
var prefers_box: bool = false
var prop: String = ""
var is_solid: bool = true
var sockets: Dictionary[String, Vector3i] = {}


func add_outline(points: PackedVector2Array, to_thing: Transform2D) -> void:
	if points.size() >= 3:
		outlines.append(to_thing * points)


func take_body(body: UpstageBody, to_thing: Transform2D) -> void:
	has_body = true
	body_position = to_thing.origin
	# The box stays upright when its parent turns.
	var scale: Vector2 = to_thing.get_scale().abs()
	box_footprint = Transform2D(0.0, scale, 0.0, Vector2.ZERO) * body.get_footprint()
	box_height = body.size.y * scale.y
	prefers_box = body.outline != UpstageBody.Outline.AUTOMATIC
	prop = body.prop
	role = body.role
	is_solid = body.solid
	sockets = body.sockets.duplicate()


## Chooses the main picture, and undoes its mirroring. The box is then mirrored with the art.
func finish() -> void:
	var shown: Array[Picture] = pictures.filter(func(one: Picture) -> bool: return one.is_shown)
	is_shown = not shown.is_empty() or pictures.is_empty()
	if is_shown:
		pictures = shown
	if main == null:
		main = _largest_sprite()
	is_flipped = main != null and main.transform.x.x < 0.0 and main.transform.y.y > 0.0
	if not is_flipped:
		return
	for picture: Picture in pictures if main in pictures else pictures + [main]:
		picture.transform = Transform2D.FLIP_X * picture.transform
	for index: int in outlines.size():
		outlines[index] = Transform2D.FLIP_X * outlines[index]
	body_position.x = -body_position.x


## Returns whether a prop's parts can be drawn in place of its one still picture.
func can_be_divided() -> bool:
	return main in pictures and not main.is_animated() and is_shown and slack == 0.0


## Returns values that are equal for things with the same look.
func get_key() -> Array:
	var key: Array = [role, stands, slack, is_shown, 0.0 if is_nan(sort_line) else sort_line]
	for picture: Picture in pictures:
		key.append(picture.get_key())
	for outline: PackedVector2Array in outlines:
		key.append(Array(outline).map(func(point: Vector2) -> Vector2: return point.snappedf(0.25)))
	if has_body:
		key.append([body_position.snappedf(0.25), box_footprint, box_height, prefers_box])
		key.append([prop, is_solid, sockets])
	return key


func _largest_sprite() -> Picture:
	var largest: Picture = null
	for picture: Picture in pictures:
		if picture.sheets.is_empty():
			continue
		if largest == null or picture.get_bounds().get_area() > largest.get_bounds().get_area():
			largest = picture
	return largest
