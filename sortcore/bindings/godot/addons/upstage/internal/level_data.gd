@tool
extends RefCounted
## Turns a level's layers and markers into nodes, and its custom properties into metadata.

enum PropertyType { BOOL, INT, FLOAT, STRING, COLOR, OBJECT, JSON_TEXT }

## A node's name must be unique, and cannot have every character. This metadata has the id as it is.
const ID_KEY: StringName = &"upstage_id"
const POINTS_OF_AN_ELLIPSE: int = 32


static func make_node(level: Dictionary) -> Node2D:
	var root: Node2D = _named(Node2D.new(), "Level", level.properties)
	for layer: Dictionary in level.layers:
		root.add_child(_named(Node2D.new(), layer.name, layer.properties), true)
	for marker: Dictionary in level.markers:
		var node: Node2D = _named(_marker_node(marker), marker.id, marker.properties)
		node.set_meta(ID_KEY, marker.id)
		root.get_child(marker.layer).add_child(node, true)
	return root


static func find_marker(root: Node, id: String) -> Node2D:
	for layer: Node in root.get_children():
		for marker: Node in layer.get_children():
			if marker.has_meta(ID_KEY) and marker.get_meta(ID_KEY) == id:
				return marker
	return null


## Godot takes only ASCII identifiers as the names of metadata. Other characters become "_".
static func add_metadata(target: Object, properties: Array) -> void:
	for property: Dictionary in properties:
		var key: String = ""
		for character: String in property.name:
			key += character if ("_" + character).is_valid_ascii_identifier() else "_"
		while not key.is_valid_ascii_identifier() or target.has_meta(key):
			key = "_" + key
		target.set_meta(key, _value_of(property))


static func _value_of(property: Dictionary) -> Variant:
	var text: String = property.text
	match property.type:
		PropertyType.BOOL:
			return property.integer != 0
		PropertyType.INT:
			return property.integer
		PropertyType.FLOAT:
			return property.number
		PropertyType.COLOR:
			# Upstage writes alpha first, and Godot last.
			var rgba: String = text.right(6) + text.trim_prefix("#").left(-6)
			return Color.from_string(rgba, Color.TRANSPARENT)
		PropertyType.JSON_TEXT:
			return JSON.parse_string(text)
	return text


static func _named(node: Node2D, wanted: String, properties: Array) -> Node2D:
	if not wanted.is_empty():
		node.name = wanted.validate_node_name()
	add_metadata(node, properties)
	return node


static func _marker_node(marker: Dictionary) -> Node2D:
	var points: PackedVector2Array = []
	var coordinates: Array = marker.coordinates
	for index: int in range(1, coordinates.size(), 2):
		points.append(Vector2(coordinates[index - 1], coordinates[index]))
	var origin: Vector2 = points[0] if not points.is_empty() else Vector2.ZERO
	points = Transform2D(0.0, -origin) * points
	var node: Node2D
	if marker.shape == "point":
		node = Marker2D.new()
	elif marker.shape == "polyline":
		node = _path_through(points)
	else:
		node = _area_within(_ellipse_in(points) if marker.shape == "ellipse" else points)
	node.position = origin
	return node


static func _path_through(points: PackedVector2Array) -> Path2D:
	var path: Path2D = Path2D.new()
	path.curve = Curve2D.new()
	for point: Vector2 in points:
		path.curve.add_point(point)
	return path


static func _area_within(points: PackedVector2Array) -> Area2D:
	var area: Area2D = Area2D.new()
	# A marker may have no area, and Godot refuses such a polygon.
	if not Geometry2D.triangulate_polygon(points).is_empty():
		var polygon: CollisionPolygon2D = CollisionPolygon2D.new()
		polygon.polygon = points
		area.add_child(polygon, true)
	return area


static func _ellipse_in(frame: PackedVector2Array) -> PackedVector2Array:
	if frame.size() != 4:
		return frame
	var from_circle: Transform2D = Transform2D(frame[1] / 2.0, frame[3] / 2.0, frame[2] / 2.0)
	var points: PackedVector2Array = []
	for step: int in POINTS_OF_AN_ELLIPSE:
		points.append(from_circle * Vector2.from_angle(TAU * step / POINTS_OF_AN_ELLIPSE))
	return points
