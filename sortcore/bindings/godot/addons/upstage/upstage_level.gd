@tool
@icon("icons/level.svg")
class_name UpstageLevel
extends UpstageSort
## Shows a level that was made in Upstage, and sorts its own descendants into it.
##
## Make the file with [code]upstage-cli export --target godot[/code]. In the editor and in a debug
## build, the level loads again whenever it is exported.
## [br][br]
## The level's custom properties are the metadata of [method get_data_node]. That node has a child
## for each layer, and those have a child for each marker: a [Marker2D], an [Area2D] or a [Path2D].

## Emitted after each load, but not before the scene is ready. The objects and markers of an earlier
## load are gone.
signal loaded
## Emitted when an animation that plays once comes to its end.
signal animation_finished(object: UpstageObject)

const Footprints := preload("internal/footprints.gd")
const LevelData := preload("internal/level_data.gd")

## The level's export.
@export_file("*.game.json") var file: String = "":
	set(value):
		file = value
		_restart()

## If [code]false[/code], animations wait for [method advance].
@export var auto_advance: bool = true

@export_group("Collision")
## If [code]true[/code], a [StaticBody2D] has the footprints of the solid scenery, where the level
## places it.
@export var make_collision: bool = false:
	set(value):
		make_collision = value
		_restart()

## The physics layers of that body.
@export_flags_2d_physics var collision_layer: int = 1:
	set(value):
		collision_layer = value
		_restart()

## A footprint is made of what is solid at this height above the ground. Kerbs and rugs are lower,
## and the top of an arch is higher.
@export_range(0, 64, 1, "or_greater", "suffix:px") var collision_height: int = 8:
	set(value):
		collision_height = value
		_restart()

var _data_node: Node2D
var _bounds: Rect2i


func _get_configuration_warnings() -> PackedStringArray:
	if file.is_empty():
		return ["Export a level from Upstage with the target \"godot\", and choose it as File."]
	return super()


## Returns the level's bounds, for the limits of a camera.
func get_bounds() -> Rect2i:
	_start_if_needed()
	return _bounds


## Returns the node that has the level's metadata, layers and markers. It is [code]null[/code] until
## a level has loaded.
func get_data_node() -> Node2D:
	_start_if_needed()
	return _data_node


## Returns the first marker that has this id in Upstage, or [code]null[/code].
func get_marker(id: String) -> Node2D:
	return LevelData.find_marker(_data_node, id) if get_data_node() != null else null


## Returns the object that has this id in Upstage, or [code]null[/code].
func get_object(id: String) -> UpstageObject:
	_start_if_needed()
	return _object_for(_stage.world.find(id)) if _stage != null else null


## Returns all objects except the level's tiles.
func get_objects() -> Array[UpstageObject]:
	_start_if_needed()
	if _stage == null:
		return []
	return _objects_for(_stage.world.get_objects())


## Makes an object from one of the level's props, such as [code]"street/barrel"[/code]. Without a
## [param layer], it joins the top layer that sorts by shapes. Returns [code]null[/code] if there is
## no such prop.
func add_object(prop: String, at: Vector3i, layer: String = "") -> UpstageObject:
	_start_if_needed()
	if _stage == null:
		return null
	return _object_for(_stage.world.add(prop, _stage.layers.index_of(layer), at))


## Shows or hides one of the level's layers. A hidden layer is no ground.
func show_layer(layer: String, shown: bool, opacity: float = 1.0) -> void:
	_start_if_needed()
	if _stage != null:
		_stage.world.show_layer(_stage.layers.index_of(layer), shown, opacity)


## Advances all animations. A game with a fixed tick calls it once in each, after the moves.
func advance(milliseconds: int) -> void:
	_start_if_needed()
	if _stage == null or not _stage.world.advance(milliseconds):
		return
	for object: UpstageObject in _objects_for(_stage.world.get_ended()):
		object.animation_finished.emit()
		animation_finished.emit(object)


func _pass_time(milliseconds: int) -> void:
	if auto_advance and not Engine.is_editor_hint():
		advance(milliseconds)


## If the file cannot be used, the level that is shown stays.
func _start(library: PropLibrary) -> void:
	if file.is_empty():
		_replace_data_node(null)
		_bounds = Rect2i()
		super(library)
		return
	var path: String = _files.watch(file)
	var world: UpstageWorld = UpstageWorld.new()
	var pages: Array[Texture2D] = []
	if _report(PropLibrary.load_world(world, path)) or _report(_load_pages(world, path, pages)):
		if _stage == null:
			super(library)
		return
	library.add_checked_export(path)
	_replace_stage(world, library, pages)
	var level: Dictionary = world.get_level()
	_bounds = level.bounds
	_replace_data_node(LevelData.make_node(level))
	if make_collision:
		var body: StaticBody2D = Footprints.make_body(PropLibrary.read(path), collision_height)
		body.collision_layer = collision_layer
		_data_node.add_child(body, true)
	if is_node_ready():
		loaded.emit()
	else:
		loaded.emit.call_deferred()


## Returns why a page cannot be used, or nothing.
func _load_pages(world: UpstageWorld, path: String, pages: Array[Texture2D]) -> String:
	for page: Dictionary in world.get_level().pages:
		var image_path: String = path.get_base_dir().path_join(page.file)
		var texture: Texture2D
		if ResourceLoader.exists(image_path):
			texture = load(image_path)
		elif FileAccess.file_exists(image_path):
			# The editor has not imported the page yet.
			var image: Image = Image.new()
			if image.load_png_from_buffer(FileAccess.get_file_as_bytes(image_path)) == OK:
				texture = ImageTexture.create_from_image(image)
		else:
			return "%s: its image %s is missing. Export the level again." % [path, page.file]
		if texture == null or texture.get_size() != Vector2(page.width, page.height):
			return "%s: the image is damaged, or was imported at another size." % image_path
		pages.append(texture)
	return ""


func _replace_data_node(node: Node2D) -> void:
	if _data_node != null:
		remove_child(_data_node)
		_data_node.queue_free()
	_data_node = node
	if node != null:
		add_child(node, true, INTERNAL_MODE_BACK)
