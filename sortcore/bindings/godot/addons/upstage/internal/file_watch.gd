@tool
extends RefCounted
## Notices when exports change on disk. A released game's files never do.

const SECONDS_BETWEEN_LOOKS: float = 0.25
## A file's time has whole seconds, so the contents of a file this new are compared too.
const RECENT_SECONDS: float = 3.0

var _times: Dictionary[String, int] = {}
var _digests: Dictionary[String, String] = {}
var _waited: float = 0.0


## Returns the path of a file that the inspector may name by its id.
func watch(file: String) -> String:
	var path: String = ResourceUID.ensure_path(file)
	if OS.is_debug_build():
		_times[path] = _time_of(path)
		_digests[path] = FileAccess.get_md5(path)
	return path


func has_changed(delta: float) -> bool:
	_waited += delta
	if _waited < SECONDS_BETWEEN_LOOKS:
		return false
	_waited = 0.0
	for path: String in _times:
		var time: int = _time_of(path)
		if time != _times[path] or absf(Time.get_unix_time_from_system() - time) < RECENT_SECONDS:
			_times[path] = time
			if FileAccess.get_md5(path) != _digests[path]:
				return true
	return false


static func _time_of(path: String) -> int:
	return FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0
