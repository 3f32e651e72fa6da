extends SceneTree
## Saves pictures of the quay through a camera that scrolls.

const Shots := preload("shots.gd")


func _initialize() -> void:
	Shots.add_level(root, "res://levels/quay.game.json")
	var camera: Camera2D = Shots.add_camera(root, Vector2.ZERO)
	for left: int in [0, 333, 720]:
		camera.position = Vector2(left, -264)
		(await Shots.take(self)).save_png("%s/%d.png" % [OS.get_cmdline_user_args()[0], left])
	quit()
