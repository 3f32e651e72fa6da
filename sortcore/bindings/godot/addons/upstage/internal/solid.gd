@tool
extends RefCounted
## A box or a heightmap, as the sorter takes it.

const Picture := preload("picture.gd")
const Solid := preload("solid.gd")

## A larger footprint becomes a box, because a heightmap has a number for each pixel of ground.
const MOST_COLUMNS: int = 1 << 22

var minimum: Vector3i
var size: Vector3i
## A height for each column, the farthest row first. A box has none.
var heights: PackedInt32Array = []


## Returns an upright card that stands on a line, and reaches to the top of the art.
static func card(art: Rect2i, line: int) -> Solid:
	var solid: Solid = Solid.new()
	solid.minimum = Vector3i(art.position.x, 0, -line)
	solid.size = Vector3i(art.size.x, maxi(line - art.position.y, 1), 0)
	return solid


## Returns the solid that stands on polygons of the screen.
static func prism(outlines: Array[PackedVector2Array], height: int) -> Solid:
	var area: Rect2i = area_of(outlines)
	var solid: Solid = Solid.new()
	solid.minimum = Vector3i(area.position.x, 0, -area.end.y)
	solid.size = Vector3i(area.size.x, height, area.size.y)
	if height == 0 or not area.has_area() or area.get_area() > MOST_COLUMNS:
		return solid
	solid.heights.resize(area.get_area())
	for row: int in area.size.y:
		for outline: PackedVector2Array in outlines:
			var crossings: PackedFloat32Array = _crossings(outline, area.position.y + row + 0.5)
			for index: int in range(1, crossings.size(), 2):
				var first: int = maxi(roundi(crossings[index - 1]) - area.position.x, 0)
				var end: int = mini(roundi(crossings[index]) - area.position.x, area.size.x)
				for column: int in range(first, end):
					solid.heights[row * area.size.x + column] = height
	solid._simplify(height)
	return solid


## Reads a shape of an export.
static func of_record(record: Dictionary) -> Solid:
	var solid: Solid = Solid.new()
	solid.minimum = vector_of(record.min)
	solid.size = vector_of(record.size)
	var runs: Array = record.get("heights", [])
	var run: PackedInt32Array = []
	for index: int in range(1, runs.size(), 2):
		run.resize(runs[index])
		run.fill(runs[index - 1])
		solid.heights.append_array(run)
	return solid


static func vector_of(numbers: Array) -> Vector3i:
	return Vector3i(numbers[0], numbers[1], numbers[2])


## Returns the whole pixels that polygons cover.
static func area_of(outlines: Array[PackedVector2Array]) -> Rect2i:
	var points: PackedVector2Array = []
	for outline: PackedVector2Array in outlines:
		points.append_array(outline)
	var bounds: Rect2 = Picture.bounds_of(points)
	return Rect2i(bounds.position.round(), bounds.end.round() - bounds.position.round())


## Returns a copy that is stretched as art is by a positive scale on screen.
func scaled(scale: Vector2) -> Solid:
	var factors: Vector3 = Vector3(scale.x, scale.y, scale.y)
	var copy: Solid = Solid.new()
	copy.minimum = Vector3i((Vector3(minimum) * factors).round())
	copy.size = Vector3i((Vector3(minimum + size) * factors).round()) - copy.minimum
	if copy.size == size:
		copy.heights = heights
	elif not heights.is_empty() and copy.size.x * copy.size.z <= MOST_COLUMNS:
		for row: int in copy.size.z:
			var start: int = int((row + 0.5) * size.z / copy.size.z) * size.x
			for column: int in copy.size.x:
				var height: int = heights[start + int((column + 0.5) * size.x / copy.size.x)]
				copy.heights.append(ceili(height * scale.y))
		copy._simplify(copy.size.y)
	return copy


## Moves it over the ground by an offset on screen.
func shift(offset: Vector2i) -> void:
	minimum += Vector3i(offset.x, 0, -offset.y)


## A heightmap that is full or empty becomes a box.
func _simplify(height: int) -> void:
	if heights.count(height) == heights.size() or heights.count(0) == heights.size():
		heights = []


static func _crossings(outline: PackedVector2Array, y: float) -> PackedFloat32Array:
	var crossings: PackedFloat32Array = []
	for index: int in outline.size():
		var from: Vector2 = outline[index - 1]
		var to: Vector2 = outline[index]
		if (from.y <= y) != (to.y <= y):
			crossings.append(lerpf(from.x, to.x, inverse_lerp(from.y, to.y, y)))
	crossings.sort()
	return crossings
