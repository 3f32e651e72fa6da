@tool
class_name UpstageMotion
extends RefCounted
## The result of [method UpstageObject.move_body].

## Where the object is now.
var position: Vector3i
## The height of what it is on or over.
var floor_height: int
## Whether it stands on something.
var on_floor: bool
## Whether a wall or the edge of the walk area cut the move short.
var blocked: bool
## Whether a ceiling stopped its rise.
var hit_ceiling: bool
