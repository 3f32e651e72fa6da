@tool
extends RefCounted
## The rules that say which descendants of a sorting node sort as one thing.

enum Kind {
	OUTSIDE, ## It is left to Godot, with its children.
	FOLDER, ## Its children sort by themselves.
	TILES, ## Its cells and its children sort by themselves.
	THING, ## It sorts as one, with its parts.
	PART, ## It belongs to the thing above it.
}

## A node with more children than this is never taken for a sprite with its collision body.
const MOST_CHILDREN_OF_A_PROP: int = 8


static func kind_of(node: Node, parent_kind: Kind, has_body: bool) -> Kind:
	var item: CanvasItem = node as CanvasItem
	if parent_kind == Kind.OUTSIDE or item == null or item.top_level:
		return Kind.OUTSIDE
	if item is UpstageSort or item is Parallax2D:
		return Kind.OUTSIDE
	if has_body:
		return Kind.THING
	if parent_kind == Kind.THING or parent_kind == Kind.PART:
		return Kind.PART
	if item is TileMapLayer:
		return Kind.TILES
	return Kind.FOLDER if _is_folder(item) else Kind.THING


static func _is_folder(node: CanvasItem) -> bool:
	if node.get_class() != "Node2D" or _is_sprite_with_body(node):
		return false
	return node.y_sort_enabled or (node.get_script() == null and node.scene_file_path.is_empty())


## Props are often a plain node with a sprite, and beside that a body that has only shapes.
static func _is_sprite_with_body(node: Node) -> bool:
	if node.get_child_count() > MOST_CHILDREN_OF_A_PROP:
		return false
	var children: Array[Node] = node.get_children()
	return children.filter(_is_sprite).size() == 1 and children.any(_is_bare_body)


static func _is_bare_body(node: Node) -> bool:
	return node is StaticBody2D and not node.get_children().any(_is_sprite)


static func _is_sprite(node: Node) -> bool:
	return node is Sprite2D or node is AnimatedSprite2D
