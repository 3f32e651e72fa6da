extends SceneTree
## Plays the sample from a script of keys, and saves the picture after each line.

const Game := preload("res://main.gd")
const Shots := preload("shots.gd")
const ACTIONS: Dictionary[String, StringName] = {
	"L": &"left", "R": &"right", "U": &"up", "D": &"down", "J": &"jump", "G": &"grab", "H": &"hit"
}


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var game: Game = (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(game)
	await process_frame
	game.set_physics_process(false)
	game.method.hide()
	# The game has begun to tick, so its level is loaded again.
	game.level.file = game.level.file
	game.level.update()
	game.ticks = 0
	var number: int = 0
	for line: String in FileAccess.get_file_as_string(arguments[0]).split("\n", false):
		var words: PackedStringArray = line.split(" ", false)
		for _tick: int in words[0].to_int():
			game.tick(Array(words[1].split()).map(_action_of))
		(await Shots.take(self)).save_png("%s/%d.png" % [arguments[1], number])
		number += 1
	quit()


func _action_of(letter: String) -> StringName:
	return ACTIONS.get(letter, &"")
