extends SceneTree
## Builds a scene of plain sprites from a plan, and saves it as Upstage and as Y-sort draw it.

const Shots := preload("shots.gd")


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var sorter: UpstageSort = UpstageSort.new()
	sorter.shapes = "res://levels/shapes.game.json"
	for record: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(arguments[0])):
		sorter.add_child(_sprite_of(record))
	root.add_child(sorter)
	Shots.add_camera(root, Vector2(-200, -40))
	(await Shots.take(self)).save_png(arguments[1] + "/0.png")
	sorter.use_y_sort = true
	(await Shots.take(self)).save_png(arguments[1] + "/1.png")
	quit()


func _sprite_of(record: Dictionary) -> Sprite2D:
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = load("res://levels".path_join(record.image).simplify_path())
	if record.has("region"):
		sprite.region_enabled = true
		var region: Array = record.region
		sprite.region_rect = Rect2(region[0], region[1], region[2], region[3])
	sprite.centered = false
	sprite.offset = -Vector2(record.origin[0], record.origin[1])
	sprite.position = Vector2(record.at[0], -record.at[2])
	sprite.scale.x = -1.0 if record.get("flipX", false) else 1.0
	if record.at[1] != 0:
		var body: UpstageBody = UpstageBody.new()
		body.role = UpstageBody.Role.SCENERY
		body.height = record.at[1]
		sprite.add_child(body)
	return sprite
