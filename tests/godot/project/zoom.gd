extends SceneTree
## Saves pictures of the courtyard through a camera that zooms.

const Shots := preload("shots.gd")


func _initialize() -> void:
	Shots.add_level(root, "res://levels/courtyard.game.json")
	var camera: Camera2D = Shots.add_camera(root, Vector2(-200, -40))
	for zoom: int in [4, 2, 1]:
		camera.zoom = Vector2(zoom, zoom)
		(await Shots.take(self)).save_png("%s/%d.png" % [OS.get_cmdline_user_args()[0], zoom])
	quit()
