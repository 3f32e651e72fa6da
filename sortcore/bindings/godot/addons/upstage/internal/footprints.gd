@tool
extends RefCounted
## Makes collision shapes from the footprints of a level's scenery.

const Prop := preload("prop.gd")
const PropLibrary := preload("prop_library.gd")
const Solid := preload("solid.gd")

## How far an outline may stray from the pixels, so that bodies slide along slanted walls.
const TOLERANCE: float = 1.0


## Returns a body with what is solid `height` above the ground. Characters and held objects move,
## so they are left out.
static func make_body(level: Dictionary, height: int) -> StaticBody2D:
	var body: StaticBody2D = StaticBody2D.new()
	body.name = "Footprints"
	var shapes: Dictionary = PropLibrary.by_id(level.shapes)
	var props: Dictionary = PropLibrary.by_id(level.props)
	var known: Dictionary[Array, Array] = {}
	for layer: Dictionary in level.layers:
		if layer.sort == "fixed" or not layer.visible or layer.has("parallax"):
			continue
		for item: Dictionary in layer.tiles + layer.objects:
			var at: Vector3i = Solid.vector_of(item.at)
			var key: Array = [item.prop, item.get("animation", ""), height - at.y]
			if not known.has(key):
				known[key] = _shapes_of(Prop.new(props[item.prop], key[1], shapes), key[2])
			if known[key].is_empty() or item.has("heldBy"):
				continue
			var mirror: Vector2 = Vector2(-1.0 if item.get("flipX", false) else 1.0, 1.0)
			var owner_id: int = body.create_shape_owner(body)
			var transform: Transform2D = Transform2D(0.0, mirror, 0.0, Vector2(at.x, -at.z))
			body.shape_owner_set_transform(owner_id, transform)
			for shape: Shape2D in known[key]:
				body.shape_owner_add_shape(owner_id, shape)
	return body


static func _shapes_of(prop: Prop, height: int) -> Array[Shape2D]:
	var shapes: Array[Shape2D] = []
	if prop.role != UpstageBody.Role.SCENERY or not prop.is_solid:
		return shapes
	for part: int in prop.get_part_count():
		for outline: PackedVector2Array in _outlines_of(prop.get_solid(part), height):
			for convex: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(outline):
				var shape: ConvexPolygonShape2D = ConvexPolygonShape2D.new()
				shape.points = convex
				shapes.append(shape)
	return shapes


static func _outlines_of(solid: Solid, height: int) -> Array[PackedVector2Array]:
	var area: Rect2i = Rect2i(0, 0, solid.size.x, solid.size.z)
	var above_base: int = height - solid.minimum.y
	if not area.has_area() or above_base < 0 or above_base >= solid.size.y:
		return []
	var bits: BitMap = BitMap.new()
	bits.create(area.size)
	bits.set_bit_rect(area, solid.heights.is_empty())
	for index: int in solid.heights.size():
		if solid.heights[index] > above_base:
			bits.set_bit(index % area.size.x, floori(1.0 * index / area.size.x), true)
	var corner: Vector2 = Vector2(solid.minimum.x, -solid.minimum.z - solid.size.z)
	var outlines: Array[PackedVector2Array] = []
	var tolerance: float = 0.0 if solid.heights.is_empty() else TOLERANCE
	for outline: PackedVector2Array in bits.opaque_to_polygons(area, tolerance):
		outlines.append(Transform2D(0.0, corner) * outline)
	return outlines
