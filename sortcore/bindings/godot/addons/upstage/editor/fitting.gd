@tool
extends RefCounted
## Sends a scene's textures to Upstage, and brings their shapes back.
##
## The shapes are in a prop set, NAME.props.json. The game reads its export, NAME.game.json.

const Picture := preload("../internal/picture.gd")
const Programs := preload("programs.gd")
const Subject := preload("../internal/subject.gd")

## All scenes share this file, unless a sorting node names another.
const USUAL_EXPORT: String = "res://upstage/shapes.game.json"
const REVIEW_SPACING: int = 160
const VIEWS: Array[String] = ["headOn", "oblique", "isometric", "topDown"]


static func fit_and_review(sorter: UpstageSort) -> void:
	var path: String = ResourceUID.ensure_path(sorter.shapes if sorter.shapes else USUAL_EXPORT)
	var cause: String = _fit(sorter, _prop_set_of(path))
	if not cause.is_empty():
		push_error("Upstage: " + cause)
		EditorInterface.get_editor_toaster().push_toast(cause, EditorToaster.SEVERITY_ERROR)
		return
	if sorter.shapes.is_empty():
		var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
		history.create_action("Use shapes from Upstage")
		history.add_do_property(sorter, &"shapes", path)
		history.add_undo_property(sorter, &"shapes", "")
		history.commit_action()
	Programs.open_in_editor(_review_level_of(_prop_set_of(path), _view_of(sorter)))


## Exports the prop sets of a scene's sorting nodes that have been saved since their last export.
static func export_changed_shapes(scene: Node) -> void:
	if scene == null:
		return
	for node: Node in scene.find_children("*", "UpstageSort") + [scene]:
		var sorter: UpstageSort = node as UpstageSort
		var path: String = ResourceUID.ensure_path(sorter.shapes) if sorter != null else ""
		if path.is_empty() or not FileAccess.file_exists(_prop_set_of(path)):
			continue
		var saved: int = FileAccess.get_modified_time(_prop_set_of(path))
		if not FileAccess.file_exists(path) or saved >= FileAccess.get_modified_time(path):
			var cause: String = _export(_prop_set_of(path))
			if not cause.is_empty():
				push_error("Upstage: " + cause)


## Returns why that failed, or nothing.
static func _fit(sorter: UpstageSort, prop_set: String) -> String:
	var sent: Dictionary = _props_of(sorter)
	if sent.is_empty():
		return "%s has no sprites or standing tiles whose textures are files." % sorter.name
	DirAccess.make_dir_recursive_absolute(prop_set.get_base_dir())
	# Upstage merges these into the prop set, so that the rules of its files stay in one place.
	var list: FileAccess = FileAccess.create_temp(FileAccess.WRITE, "upstage", "props.json")
	list.store_string(JSON.stringify({"format": "upstage-props", "version": 1, "props": sent}))
	list.flush()
	var arguments: PackedStringArray = ["fit", ProjectSettings.globalize_path(prop_set)]
	arguments.append_array(["--add", list.get_path_absolute(), "--view", _view_of(sorter)])
	var cause: String = Programs.run(arguments)
	return cause if not cause.is_empty() else _export(prop_set)


static func _export(prop_set: String) -> String:
	var path: String = ProjectSettings.globalize_path(prop_set)
	var folder: String = path.get_base_dir()
	var cause: String = Programs.run(["export", path, "--target", "godot", "-o", folder])
	EditorInterface.get_resource_filesystem().scan()
	return cause


## Returns a prop for the main picture of each thing, by name.
static func _props_of(sorter: UpstageSort) -> Dictionary:
	sorter.update()
	var by_art: Dictionary[Array, Dictionary] = {}
	for subject: Subject in sorter._stage.nodes.subjects():
		var picture: Picture = subject.main
		# A texture that is a part of a scene has "::" in its path.
		var image: String = picture.sheets[0].resource_path if picture != null else ""
		if image.is_empty() or image.contains("::") or picture.sheets[0] is not CompressedTexture2D:
			continue
		if _has_better_shape(subject):
			continue
		var region: Rect2i = picture.regions[0]
		var origin: Vector2 = picture.transform.affine_inverse().origin.round()
		by_art.get_or_add([image, region], {
			"image": ProjectSettings.globalize_path(image),
			"region": [region.position.x, region.position.y, region.size.x, region.size.y],
			"origin": [int(origin.x) - picture.offsets[0].x, int(origin.y) - picture.offsets[0].y],
			"role": str(UpstageBody.Role.find_key(subject.role)).to_lower(),
		})
	var props: Dictionary = {}
	for art: Array in by_art:
		var stem: String = str(art[0]).get_file().get_basename()
		var prop_name: String = stem
		var number: int = 1
		while props.has(prop_name):
			number += 1
			prop_name = "%s-%d" % [stem, number]
		props[prop_name] = by_art[art]
	return props


## A character's collision shape keeps it out of walls, which a shape that fits its art would not.
static func _has_better_shape(subject: Subject) -> bool:
	var walks: bool = subject.role == UpstageBody.Role.CHARACTER and not subject.outlines.is_empty()
	return walks or subject.prefers_box or not subject.prop.is_empty()


## Returns a level that shows the props side by side, and has the view for Upstage's shape tools.
static func _review_level_of(prop_set: String, view: String) -> String:
	var path: String = prop_set.trim_suffix(".props.json") + ".level.json"
	if FileAccess.file_exists(path):
		return path
	var props: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(prop_set)).props
	var columns: int = ceili(sqrt(props.size()))
	var objects: Array[Dictionary] = []
	for prop: String in props:
		var row: int = floori(1.0 * objects.size() / columns)
		var at: Array[int] = [objects.size() % columns * REVIEW_SPACING, 0, -row * REVIEW_SPACING]
		objects.append({"id": prop, "prop": "shapes/" + prop, "at": at})
	var level: Dictionary = {"format": "upstage-level", "version": 1, "view": view}
	level.propSets = {"shapes": prop_set.get_file()}
	level.layers = [{"name": "Props", "objects": objects}]
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null or not file.store_string(JSON.stringify(level, "", false)):
		return prop_set
	return path


static func _view_of(sorter: UpstageSort) -> String:
	for layer: TileMapLayer in sorter.find_children("*", "TileMapLayer", true, false):
		if layer.tile_set != null and layer.tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
			return VIEWS[UpstageSort.View.ISOMETRIC]
	return VIEWS[sorter.view]


static func _prop_set_of(export_path: String) -> String:
	return export_path.trim_suffix(".game.json") + ".props.json"
