@tool
extends RefCounted
## Finds the cells of a layer that belong together.

const Tile := preload("tile.gd")

## A larger patch is scenery that was copied from the sheet as a whole, and not one thing.
const MOST_TILES: int = 64
const STEPS: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]


## Returns lists of cells. Two are in one list if they are neighbours as their tiles are in the
## sheet. Each list is sorted.
static func joined(tiles: Dictionary[Vector2i, Tile]) -> Array[Array]:
	var groups: Array[Array] = []
	var seen: Dictionary[Vector2i, bool] = {}
	for start: Vector2i in tiles:
		if seen.has(start):
			continue
		seen[start] = true
		var group: Array[Vector2i] = [start]
		var next: int = 0
		while next < group.size():
			var cell: Vector2i = group[next]
			next += 1
			for step: Vector2i in STEPS:
				var beside: Vector2i = cell + step
				if not seen.has(beside) and _continues(tiles[cell], tiles.get(beside), step):
					seen[beside] = true
					group.append(beside)
		group.sort()
		if group.size() <= MOST_TILES:
			groups.append(group)
		else:
			groups.append_array(apart(group))
	return groups


## Returns a list for each cell.
static func apart(cells: Array) -> Array[Array]:
	var groups: Array[Array] = []
	for cell: Vector2i in cells:
		groups.append([cell])
	return groups


static func _continues(tile: Tile, other: Tile, step: Vector2i) -> bool:
	if other == null or not tile.can_join or not other.can_join or other.source != tile.source:
		return false
	if tile.data.z_index != other.data.z_index or tile.data.material != other.data.material:
		return false
	return other.coordinates == tile.coordinates + step
