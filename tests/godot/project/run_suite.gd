extends SceneTree
## Runs each test of one suite in a scene of its own.

const Suite := preload("suite.gd")


func _initialize() -> void:
	var script: GDScript = load("res://tests/%s.gd" % OS.get_cmdline_user_args()[0])
	await process_frame
	for method: Dictionary in script.get_script_method_list():
		if str(method.name).begins_with("test_"):
			# Errors go to the same stream, so they stay with their test.
			printerr("running ", method.name)
			var suite: Suite = script.new()
			root.add_child(suite)
			await suite.call(method.name)
			printerr("checks: ", suite.checks)
			suite.queue_free()
			await process_frame
			await process_frame
	quit()
