@tool
extends EditorPlugin
## Lets the box of an UpstageBody be dragged, and keeps sorting nodes in step with edits.

const BoxHandles := preload("box_handles.gd")
const Fitting := preload("fitting.gd")
const Programs := preload("programs.gd")

var _handles_of_box: BoxHandles


func _enter_tree() -> void:
	Programs.add_setting()
	get_undo_redo().version_changed.connect(_after_edit)
	get_undo_redo().history_changed.connect(_after_edit)


func _exit_tree() -> void:
	get_undo_redo().version_changed.disconnect(_after_edit)
	get_undo_redo().history_changed.disconnect(_after_edit)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_inside_tree():
		Fitting.export_changed_shapes(EditorInterface.get_edited_scene_root())


func _handles(object: Object) -> bool:
	return object is UpstageBody


func _edit(object: Object) -> void:
	_handles_of_box = BoxHandles.new(object, get_undo_redo()) if object != null else null
	update_overlays()


func _forward_canvas_draw_over_viewport(overlay: Control) -> void:
	if _handles_of_box != null:
		_handles_of_box.draw(overlay)


func _forward_canvas_gui_input(event: InputEvent) -> bool:
	var is_used: bool = _handles_of_box != null and _handles_of_box.take(event)
	if is_used:
		update_overlays()
	return is_used


## Godot announces no change of a collision shape, so what is selected is read again.
func _after_edit() -> void:
	update_overlays()
	for node: Node in EditorInterface.get_selection().get_selected_nodes():
		var sorter: Node = node.get_parent()
		while sorter != null and sorter is not UpstageSort:
			sorter = sorter.get_parent()
		if sorter != null:
			(sorter as UpstageSort).refresh(node)
