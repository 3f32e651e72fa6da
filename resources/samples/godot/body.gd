class_name Body
extends RefCounted
## Walks, jumps and falls among the level's shapes.

var object: UpstageObject
## The upward speed, in quarter pixels for each tick.
var rise: int = 0
var is_grounded: bool = false


func _init(moved: UpstageObject) -> void:
	object = moved


## Moves the body over the ground for one tick, and lets it fall.
func move(x: int, z: int) -> void:
	var motion: UpstageMotion = object.move_body(Vector3(x, int(rise / 4.0), z))
	is_grounded = motion.on_floor
	rise = 0 if motion.on_floor or motion.hit_ceiling else rise - 1


## Shows an action in a direction. A prop that has no animation for it only turns.
func show(action: String, x: int, z: int) -> void:
	if not object.face(action, Vector3i(x, 0, z)) and x != 0:
		object.flipped = x < 0
