@tool
extends RefCounted
## Finds the pixels that a thing covers in any frame. The sorter compares only things that overlap.

const Picture := preload("picture.gd")
const Solid := preload("solid.gd")
const Subject := preload("subject.gd")

## Larger art counts as covering all of its bounds.
const MOST_PIXELS: int = 1 << 22
const MOST_SHEETS_KEPT: int = 16


class Mask:
	var area: Rect2i
	## It is null if all of the area is covered.
	var image: Image
	## The area without what is only guessed.
	var solid_area: Rect2i


var _sheets: Dictionary[Texture2D, Image] = {}


func mask_of(subject: Subject) -> Mask:
	var mask: Mask = Mask.new()
	var layers: Array[Mask] = []
	for picture: Picture in subject.pictures:
		var layer: Mask = _placed(picture, _frames_of(picture))
		layers.append(layer)
		mask.area = _merged(mask.area, layer.area)
		if not picture.is_guess:
			mask.solid_area = _merged(mask.solid_area, layer.area)
	if subject.has_body and not mask.solid_area.has_area():
		# Only the box says how large the art is.
		var box: Rect2i = Solid.area_of([subject.box_footprint])
		box.position += Vector2i(subject.body_position)
		mask.area = _merged(mask.area, box.grow_side(SIDE_TOP, ceili(subject.box_height)))
	elif subject.slack > 0.0:
		mask.area = mask.area.grow(ceili(subject.slack))
	elif mask.area.has_area() and mask.area.size.x * 1.0 * mask.area.size.y <= MOST_PIXELS:
		mask.image = _blank(mask.area.size)
		for layer: Mask in layers:
			var at: Vector2i = layer.area.position - mask.area.position
			if layer.image != null:
				mask.image.blend_rect(layer.image, Rect2i(Vector2i.ZERO, layer.area.size), at)
			else:
				mask.image.fill_rect(Rect2i(at, layer.area.size), Color.WHITE)
	return mask


## Returns the mask of some rectangles of a picture's first frame.
func mask_of_pieces(picture: Picture, pieces: Array) -> Mask:
	var image: Image = _blank(picture.size)
	for piece: Rect2i in pieces:
		image.fill_rect(Rect2i(piece.position + picture.offsets[0], piece.size), Color.WHITE)
	return _placed(picture, image)


## Returns all frames drawn over each other, or null if the pixels are not known.
func _frames_of(picture: Picture) -> Image:
	if picture.sheets.is_empty() or picture.size.x * picture.size.y > MOST_PIXELS:
		return null
	var image: Image = _blank(picture.size)
	for index: int in picture.sheets.size():
		var sheet: Image = _image_of(picture.sheets[index])
		var region: Rect2i = picture.regions[index]
		# A region beyond its sheet repeats the texture.
		if sheet == null or not Rect2i(Vector2i.ZERO, sheet.get_size()).encloses(region):
			return null
		image.blend_rect(sheet, region, picture.offsets[index])
	return image


func _image_of(texture: Texture2D) -> Image:
	if not _sheets.has(texture):
		if _sheets.size() >= MOST_SHEETS_KEPT:
			_sheets.clear()
		# The pixels of other textures, such as a viewport's, may change at any time.
		var is_fixed: bool = texture is CompressedTexture2D or texture is ImageTexture
		var image: Image = texture.get_image() if is_fixed else null
		if image != null:
			image = image.duplicate()
			image.decompress()
			image.convert(Image.FORMAT_RGBA8)
		_sheets[texture] = image
	return _sheets[texture]


## Trims a picture's pixels, and brings them into the space of its thing.
static func _placed(picture: Picture, image: Image) -> Mask:
	var used: Rect2 = Rect2(image.get_used_rect()) if image else Rect2(Vector2.ZERO, picture.size)
	var bounds: Rect2 = picture.transform * used
	var mask: Mask = Mask.new()
	mask.area = Rect2i(bounds.position.round(), bounds.end.round() - bounds.position.round())
	var fits: bool = mask.area.has_area() and bounds.get_area() <= MOST_PIXELS
	if image != null and fits and picture.is_straight():
		mask.image = image.get_region(used)
		mask.image.resize(mask.area.size.x, mask.area.size.y)
		if picture.transform.x.x < 0.0:
			mask.image.flip_x()
		if picture.transform.y.y < 0.0:
			mask.image.flip_y()
	return mask


static func _blank(size: Vector2i) -> Image:
	return Image.create_empty(maxi(size.x, 1), maxi(size.y, 1), false, Image.FORMAT_RGBA8)


static func _merged(first: Rect2i, second: Rect2i) -> Rect2i:
	if not first.has_area() or not second.has_area():
		return first if first.has_area() else second
	return first.merge(second)
