@tool
extends RefCounted
## A prop of an export: its shapes, and where its parts are in its image.

const Solid := preload("solid.gd")

const ROLES: Array[String] = ["scenery", "character", "effect", "shadow"]

var role: UpstageBody.Role
var is_solid: bool
## The spot of its region that is at its position.
var origin: Vector2i
var sockets: Dictionary[String, Vector3i] = {}

var _parts: Array
var _shapes: Dictionary


## It has the pose of the animation `played`. `shapes` has the export's shapes by id.
func _init(record: Dictionary, played: String, shapes: Dictionary) -> void:
	role = ROLES.find(record.get("role", "scenery")) as UpstageBody.Role
	is_solid = record.get("solid", true)
	_shapes = shapes
	for animation: Dictionary in record.animations:
		if animation.name == played:
			_parts = animation.parts
			var frame: Dictionary = animation.frames[0]
			var places: Array = frame.get("sockets", [])
			for index: int in places.size():
				sockets[record.sockets[index].name] = Solid.vector_of(places[index].at)


func get_part_count() -> int:
	return _parts.size()


func get_solid(part: int) -> Solid:
	return Solid.of_record(_shapes[_parts[part].shape])


## Returns rectangles of its region that cover a part's pixels.
func get_pieces(part: int) -> Array[Rect2i]:
	var bounds: Array = _parts[part].bounds
	var corner: Vector2i = Vector2i(bounds[0], bounds[1]) + origin
	var width: int = bounds[2]
	var pieces: Array[Rect2i] = []
	var pixel: int = 0
	var is_covered: bool = false
	for run: float in _parts[part].mask:
		var end: int = pixel + int(run)
		while is_covered and pixel < end:
			var length: int = mini(end - pixel, width - pixel % width)
			var at: Vector2i = corner + Vector2i(pixel % width, floori(1.0 * pixel / width))
			pieces.append(Rect2i(at, Vector2i(length, 1)))
			pixel += length
		pixel = end
		is_covered = not is_covered
	return _joined(pieces)


## Joins rows that continue each other, so that there are fewer pieces to draw.
static func _joined(rows: Array[Rect2i]) -> Array[Rect2i]:
	var pieces: Array[Rect2i] = []
	# Maps the row that would continue a piece to that piece's index.
	var open: Dictionary[Rect2i, int] = {}
	for row: Rect2i in rows:
		var index: int = open.get(row, pieces.size())
		if index == pieces.size():
			pieces.append(row)
		pieces[index] = pieces[index].merge(row)
		open[Rect2i(row.position + Vector2i.DOWN, row.size)] = index
	return pieces
