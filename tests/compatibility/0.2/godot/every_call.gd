extends SceneTree
## Uses all that the add-on offers, and prints the results.


func _initialize() -> void:
	var scene: PackedScene = load("res://frozen/0.2/every_property.tscn")
	var level: UpstageLevel = scene.instantiate()
	var body: UpstageBody = level.get_node("Walker/Body")
	for source: Signal in [level.loaded, level.load_failed, level.animation_finished]:
		_say([source.get_name()])
	_say([body.changed.get_name(), body.height_changed.get_name()])
	_say([UpstageSort.View, UpstageBody.Role, UpstageBody.Outline])
	root.add_child(level)
	await process_frame
	level.refresh()
	level.refresh(body)
	level.update()
	level.advance(10)
	level.show_layer("Main", true, 0.5)
	_say([level.get_data_node().get_children().size(), level.get_marker("a"), level.get_object("a")])
	_say([level.get_bounds().has_area(), body.get_sorter() == level, body.get_footprint()])
	_say([level.get_object_of(level.get_node("Matched")).get_solid()])
	var rock: UpstageObject = level.add_object("rocks/rock", Vector3i(20, 0, 0), "Main")
	var walker: UpstageObject = body.object
	_say([level.get_objects().size(), level.get_ground_height(Vector3i(20, 9, 1), walker)])
	_say([level.find_overlaps(rock.get_solid()) == [rock], rock.animation_finished.get_name()])
	rock.scale = 200
	rock.time = 7
	rock.flipped = true
	_say([rock.scale, rock.time, rock.flipped, rock.get_id(), rock.get_prop(), rock.get_animation()])
	_say([rock.play(), rock.play("a"), rock.face("a", Vector3i.RIGHT), rock.get_error() != ""])
	level.set_walk(1, Rect2i(-100, -100, 200, 200))
	var motion: UpstageMotion = walker.move_body(Vector3(3, -9, 0))
	_say([motion.position, motion.floor_height, motion.on_floor, motion.blocked, motion.hit_ceiling])
	walker.teleport(Vector3i(-40, 4, 0))
	_say([walker.get_node().name, walker.get_ground_height(), walker.get_socket("top"), body.height])
	_say([rock.pin_in_front_of(walker), rock.unpin(walker), walker.hold(rock, "hand")])
	_say([rock.position, rock.get_holder() == walker, rock.put_down()])
	rock.detach()
	rock.position = Vector3i.ONE
	rock.remove()
	_say([rock.is_valid(), walker.is_valid()])
	quit()


func _say(values: Array) -> void:
	print("> ", values)
