extends Node2D
## The base of the suites. Their scenes are made of plain colours, which show what is in front.

const Shots := preload("shots.gd")
const BACKGROUND: Color = Color("333344")

var checks: int = 0
var sorter: UpstageSort = UpstageSort.new()


func _init() -> void:
	add_child(sorter)


func expect(actual: Variant, wanted: Variant, what: String = "") -> void:
	checks += 1
	if typeof(actual) != typeof(wanted) or actual != wanted:
		push_error("check %d %s: %s is not %s" % [checks, what, actual, wanted])


## Announces that the test is about to cause an error that matches a regular expression.
func expect_error(pattern: String) -> void:
	printerr("expect ", pattern)


func shot() -> Image:
	return await Shots.take(get_tree())


func expect_color(at: Vector2i, wanted: Color, what: String = "") -> void:
	expect((await shot()).get_pixelv(at).to_html(false), wanted.to_html(false), what)


func expect_picture(wanted: Image, what: String = "") -> void:
	var metrics: Dictionary = (await shot()).compute_image_metrics(wanted, false)
	expect(metrics.max, 0.0, what)


func texture_of(size: Vector2i, color: Color) -> ImageTexture:
	var image: Image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	image.fill(color)
	return ImageTexture.create_from_image(image)


## Returns a sprite whose origin is at the middle of its bottom edge.
func add_sprite(
	parent: Node, at: Vector2, color: Color, size: Vector2i = Vector2i(20, 40)
) -> Sprite2D:
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = texture_of(size, color)
	sprite.offset.y = -size.y / 2.0
	sprite.position = at
	parent.add_child(sprite)
	return sprite


func add_folder(parent: Node, at: Vector2 = Vector2.ZERO) -> Node2D:
	var folder: Node2D = Node2D.new()
	folder.y_sort_enabled = true
	folder.position = at
	parent.add_child(folder)
	return folder


func add_body(parent: Node, size: Vector3i, role: UpstageBody.Role) -> UpstageBody:
	var body: UpstageBody = UpstageBody.new()
	body.size = size
	body.role = role
	parent.add_child(body)
	return body


## Gives a node a collision polygon.
func add_outline(parent: Node, points: PackedVector2Array) -> CollisionPolygon2D:
	var body: StaticBody2D = StaticBody2D.new()
	var polygon: CollisionPolygon2D = CollisionPolygon2D.new()
	polygon.polygon = points
	body.add_child(polygon)
	parent.add_child(body)
	return polygon
