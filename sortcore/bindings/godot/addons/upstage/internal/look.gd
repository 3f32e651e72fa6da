@tool
extends RefCounted
## The art and the shapes of a thing, as the sorter has them. Equal things share one look.

## The sorter's names for it.
var prop: String
var animation: String
## The offset from the thing's origin to its place on the ground.
var foot: Vector2i
## The bounds of each part's art, from that place.
var arts: Array[Rect2i] = []
## If a prop divides the picture, the rectangles of it that each part draws.
var pieces: Array[Array] = []
var key: Array
var users: int = 0


## Returns what the extension needs to put a canvas item at a part's place in the order.
func slot_record(item: RID, part: int, ancestors: Array, z: int = 0) -> Dictionary:
	return {"item": item, "part": part, "art": arts[part], "ancestors": ancestors, "z_index": z}
