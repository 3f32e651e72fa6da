@tool
extends RefCounted
## The props of exports, by name and by the image that they were made from.

const Prop := preload("prop.gd")

var _by_name: Dictionary[String, Prop] = {}
## Maps the path of an image to its props, by region. A whole image has the empty region.
var _by_image: Dictionary[String, Dictionary] = {}
## Exports are read only once a prop is asked for, because a level may be large.
var _unread: PackedStringArray = []


## Loads an export into a world. Returns why that failed, or nothing.
static func load_world(world: UpstageWorld, path: String) -> String:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return "%s cannot be read: %s." % [path, error_string(FileAccess.get_open_error())]
	if not world.load(file.get_buffer(file.get_length())):
		return "%s: %s" % [path, world.get_error()]
	return ""


## Returns the records of an export that the sorter has accepted.
static func read(path: String) -> Dictionary:
	var records: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	return records if records is Dictionary else {"shapes": [], "props": [], "layers": []}


## Returns records by their ids.
static func by_id(records: Array) -> Dictionary:
	var found: Dictionary = {}
	for record: Dictionary in records:
		found[record.id] = record
	return found


## Returns the texture that has the colours of one that may have a normal map too.
static func sheet_of(texture: Texture2D) -> Texture2D:
	var lit: CanvasTexture = texture as CanvasTexture
	return lit.diffuse_texture if lit != null and lit.diffuse_texture != null else texture


## Returns why the export cannot be used, or nothing.
func add_export(path: String) -> String:
	var cause: String = load_world(UpstageWorld.new(), path)
	if cause.is_empty():
		add_checked_export(path)
	return cause


func add_checked_export(path: String) -> void:
	_unread.append(path)


func prop_named(prop: String) -> Prop:
	_read_exports()
	return _by_name.get(prop)


## Returns the prop that was made from a region of a sheet, or null.
func prop_for(sheet: Texture2D, region: Rect2i) -> Prop:
	_read_exports()
	var props: Dictionary = _by_image.get(sheet.resource_path, {})
	var is_whole: bool = region == Rect2i(Vector2i.ZERO, sheet.get_size())
	return props.get(region, props.get(Rect2i()) if is_whole else null)


## Returns how many props were made from a texture.
func count_in(texture: Texture2D) -> int:
	_read_exports()
	var props: Dictionary = _by_image.get(sheet_of(texture).resource_path, {})
	return props.size()


func _read_exports() -> void:
	for path: String in _unread:
		var records: Dictionary = read(path)
		var shapes: Dictionary = by_id(records.shapes)
		var props: Dictionary[String, Prop] = {}
		for record: Dictionary in records.props:
			props[record.id] = Prop.new(record, record.animation, shapes)
		_by_name.merge(props)
		var sources: Variant = records.get("sources", [])
		for source: Variant in sources if sources is Array else [sources]:
			if not _add_source(source, props, path.get_base_dir()):
				push_error("Upstage: %s: a record of \"sources\" is damaged." % path)
	_unread.clear()


## The sorter does not read these records, so they are checked here.
func _add_source(source: Variant, props: Dictionary[String, Prop], folder: String) -> bool:
	var record: Dictionary = source if source is Dictionary else {}
	var origin: Variant = record.get("origin")
	var region: Variant = record.get("region", [0.0, 0.0, 0.0, 0.0])
	if record.get("image") is not String or not props.has(str(record.get("prop"))):
		return false
	if not _are_numbers(origin, 2) or not _are_numbers(region, 4):
		return false
	var prop: Prop = props[record.prop]
	prop.origin = Vector2i(origin[0], origin[1])
	var image: String = folder.path_join(record.image).simplify_path()
	var regions: Dictionary = _by_image.get_or_add(image, {})
	regions.get_or_add(Rect2i(region[0], region[1], region[2], region[3]), prop)
	return true


static func _are_numbers(value: Variant, count: int) -> bool:
	var list: Array = value if value is Array else []
	return list.size() == count and list.all(func(item: Variant) -> bool: return item is float)
