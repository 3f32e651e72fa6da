@tool
extends RefCounted
## Runs Upstage's programs.

## The editor setting that has their folder. If it is empty, they are looked for on the PATH.
const SETTING: String = "upstage/programs_folder"


static func add_setting() -> void:
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.set_initial_value(SETTING, "", false)
	var info: Dictionary = {"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_DIR}
	settings.add_property_info(info)


## Runs upstage-cli to its end. Returns why that failed, or nothing.
static func run(arguments: PackedStringArray) -> String:
	# OS.execute would pass the arguments through a shell.
	var process: Dictionary = OS.execute_with_pipe(_path_of("upstage-cli"), arguments, false)
	var errors: PackedByteArray = []
	var is_running: bool = not process.is_empty()
	while is_running:
		is_running = OS.is_process_running(process.pid)
		OS.delay_msec(10)
		_read(process.stdio)
		errors.append_array(_read(process.stderr))
	var code: int = OS.get_process_exit_code(process.pid) if not process.is_empty() else -1
	if code == 0:
		return ""
	if code == 1 or code == 2:
		return errors.get_string_from_utf8().strip_edges()
	return "upstage-cli did not run. Put it on the PATH, or set its folder in the Editor Settings."


static func open_in_editor(path: String) -> void:
	OS.create_process(_path_of("upstage"), [ProjectSettings.globalize_path(path)])


static func _read(pipe: FileAccess) -> PackedByteArray:
	return pipe.get_buffer(pipe.get_length()) if pipe.get_length() > 0 else PackedByteArray()


static func _path_of(program: String) -> String:
	add_setting()
	var folder: String = EditorInterface.get_editor_settings().get_setting(SETTING)
	return program if folder.is_empty() else folder.path_join(program)
