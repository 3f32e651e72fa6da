extends SceneTree
## Compiles every script of the project. The project's settings turn warnings into errors.


func _initialize() -> void:
	var paths: PackedStringArray = _scripts_in("res://")
	var failed: int = 0
	for path: String in paths:
		var script: GDScript = load(path)
		if script == null or not script.can_instantiate():
			failed += 1
	print("scripts: %d, failed: %d" % [paths.size(), failed])
	quit(mini(failed, 1))


func _scripts_in(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			paths.append(folder.path_join(file))
	for below: String in DirAccess.get_directories_at(folder):
		paths.append_array(_scripts_in(folder.path_join(below)))
	return paths
