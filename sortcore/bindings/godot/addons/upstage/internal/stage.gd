@tool
extends RefCounted
## All that a sorting node has for one load: the sorter, the canvas items and the followed nodes.

const Layers := preload("layers.gd")
const NodeTracker := preload("node_tracker.gd")
const PropLibrary := preload("prop_library.gd")
const Sorting := preload("sorting.gd")

var world: UpstageWorld
var layers: Layers
var nodes: NodeTracker
var sorting: Sorting

## The rendering server does not keep textures alive.
var _pages: Array[Texture2D]
var _style: Array = []


func _init(root: Node2D, sorter: UpstageWorld, props: PropLibrary, pages: Array[Texture2D]) -> void:
	world = sorter
	layers = Layers.new(root, world)
	_pages = pages
	sorting = Sorting.new(root, world, layers, props)
	nodes = NodeTracker.new(sorting)
	_follow_style()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		nodes.stop()
		# A game may keep an object, and so the world, after the level is gone.
		world.clear_canvas()


func update(area: Rect2i, by_y_sort: bool) -> void:
	_follow_style()
	if sorting.uses_y_sort != by_y_sort:
		sorting.uses_y_sort = by_y_sort
		layers.set_y_sort(by_y_sort)
		nodes.touch_all(sorting.root)
	nodes.update()
	if not world.draw(area, by_y_sort):
		push_error("Upstage: " + world.get_error())


## Returns what is wrong with the names that a body uses.
func warnings_for(prop: String, layer: String) -> PackedStringArray:
	var warnings: PackedStringArray = []
	if not prop.is_empty() and sorting.library.prop_named(prop) == null:
		warnings.append("There is no prop \"%s\". A name has the form set/name." % prop)
	if not layers.has(layer):
		warnings.append("The level has no layer \"%s\"." % layer)
	return warnings


func _follow_style() -> void:
	var root: Node2D = sorting.root
	var style: Array = [root.light_mask, Layers.filter_of(root)]
	if style != _style:
		_style = style
		world.set_canvas({
			"root": root,
			"pages": _pages.map(func(page: Texture2D) -> RID: return page.get_rid()),
			"stages": layers.items,
			"light_mask": style[0],
			"filter": style[1],
		})
