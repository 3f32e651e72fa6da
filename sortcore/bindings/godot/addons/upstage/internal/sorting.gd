@tool
extends RefCounted
## What the things under one sorting node have in common.

const Layers := preload("layers.gd")
const Looks := preload("looks.gd")
const PropLibrary := preload("prop_library.gd")

var root: Node2D
var world: UpstageWorld
var layers: Layers
var library: PropLibrary
var looks: Looks
var uses_y_sort: bool = false
## The objects that the game has asked for, by handle.
var objects: Dictionary[int, UpstageObject] = {}


func _init(node: Node2D, sorter: UpstageWorld, items: Layers, props: PropLibrary) -> void:
	root = node
	world = sorter
	layers = items
	library = props
	looks = Looks.new(world, library)


func remove(handle: int) -> bool:
	objects.erase(handle)
	world.forget(handle)
	return world.remove(handle)


## Returns a node's transform in the space of the sorting node.
func transform_of(node: CanvasItem) -> Transform2D:
	return transform_within(node, root)


static func transform_within(node: CanvasItem, ancestor: CanvasItem) -> Transform2D:
	var transform: Transform2D = Transform2D.IDENTITY
	while node != ancestor:
		transform = node.get_transform() * transform
		node = node.get_parent()
	return transform


## Returns a node and its ancestors below the sorting node, the nearest first.
func chain_from(node: Node) -> Array[CanvasItem]:
	var chain: Array[CanvasItem] = []
	while node != root:
		chain.append(node)
		node = node.get_parent()
	return chain


## Gives a slot the material that a child of `parent` would inherit.
func pass_material(slot: RID, parent: CanvasItem) -> void:
	while parent != root and parent.use_parent_material:
		parent = parent.get_parent()
	var material: Material = parent.material if parent != root else null
	RenderingServer.canvas_item_set_use_parent_material(slot, parent == root)
	RenderingServer.canvas_item_set_material(slot, material.get_rid() if material else RID())


## Hangs a node's canvas item where Godot had it.
static func hang_back(node: CanvasItem) -> void:
	if node.is_inside_tree():
		var parent: CanvasItem = null if node.top_level else node.get_parent() as CanvasItem
		var item: RID = parent.get_canvas_item() if parent != null else node.get_canvas()
		RenderingServer.canvas_item_set_parent(node.get_canvas_item(), item)
