@tool
extends RefCounted
## Calls a function before each frame is drawn. All scripts, tweens and cameras have moved by then.
##
## A node's own connection would outlast its script, when that is taken away. This one ends with it.

var _handler: Callable


func _init(handler: Callable) -> void:
	_handler = handler
	RenderingServer.frame_pre_draw.connect(_call_handler)


func _call_handler() -> void:
	_handler.call()
