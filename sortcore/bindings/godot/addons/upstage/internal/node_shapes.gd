@tool
extends RefCounted
## Reads the collision shapes of nodes.

const POINTS_OF_A_HALF_CIRCLE: int = 8


## Returns the outline of a collision shape in the node's own space, or no points. The shapes of an
## area are left out, because those are hit boxes and triggers.
static func outline_of(node: Node) -> PackedVector2Array:
	if node.get_parent() is not PhysicsBody2D:
		return []
	if node is CollisionPolygon2D:
		return (node as CollisionPolygon2D).polygon
	var shape: Shape2D = (node as CollisionShape2D).shape if node is CollisionShape2D else null
	if shape is ConvexPolygonShape2D:
		return (shape as ConvexPolygonShape2D).points
	if shape is CircleShape2D or shape is CapsuleShape2D:
		return _capsule(shape.get_rect().size)
	if shape is RectangleShape2D:
		var rect: Rect2 = shape.get_rect()
		return [rect.position, rect.position * Vector2(1, -1), rect.end, rect.end * Vector2(1, -1)]
	return []


static func _capsule(size: Vector2) -> PackedVector2Array:
	var points: PackedVector2Array = []
	for side: float in [1.0, -1.0]:
		for step: int in POINTS_OF_A_HALF_CIRCLE + 1:
			var offset: Vector2 = Vector2.from_angle(PI * step / POINTS_OF_A_HALF_CIRCLE) * size.x
			points.append(side * (offset + Vector2(0.0, size.y - size.x)) / 2.0)
	return points
