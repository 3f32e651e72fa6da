extends Node2D
## Plays the example street. Arrows or WASD walk, Space jumps, E grabs, X hits and throws, and Tab
## switches between Upstage and Godot's Y-sort.

const KEYS: Dictionary[StringName, Array] = {
	&"left": [KEY_LEFT, KEY_A],
	&"right": [KEY_RIGHT, KEY_D],
	&"up": [KEY_UP, KEY_W],
	&"down": [KEY_DOWN, KEY_S],
	&"jump": [KEY_SPACE],
	&"grab": [KEY_E],
	&"hit": [KEY_X],
	&"compare": [KEY_TAB],
}

var fighter: Fighter
var brawl: Brawl
var ticks: int = 0

@onready var level: UpstageLevel = $Level
@onready var camera: Camera2D = $Camera
@onready var method: Label = $Overlay/Method


func _ready() -> void:
	for action: StringName in KEYS:
		InputMap.add_action(action)
		for key: Key in KEYS[action]:
			var event: InputEventKey = InputEventKey.new()
			event.physical_keycode = key
			InputMap.action_add_event(action, event)
	# The fight starts again when the level is exported again.
	level.loaded.connect(start)
	show_method()


func _physics_process(_delta: float) -> void:
	if fighter != null:
		tick(KEYS.keys().filter(is_down))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"compare"):
		level.use_y_sort = not level.use_y_sort
		show_method()


## A tap may be over before the next tick looks at the keyboard.
func is_down(action: StringName) -> bool:
	return Input.is_action_pressed(action) or Input.is_action_just_pressed(action)


func start() -> void:
	var hero: UpstageObject = level.get_object("hero")
	fighter = Fighter.new(level, hero) if hero != null else null
	brawl = Brawl.new(level, hero)


func tick(actions: Array) -> void:
	fighter.tick(brawl, actions)
	brawl.tick(fighter.body.object.position)
	# Two ticks of 17 ms and one of 16 keep time with 60 a second.
	ticks += 1
	level.advance(16 if ticks % 3 == 0 else 17)
	var at: Vector3i = fighter.body.object.position
	var view: Vector2 = get_viewport_rect().size
	var target: Vector2 = Vector2(at.x, -int(at.y / 2.0) - at.z - view.y / 6.0)
	var bounds: Rect2 = level.get_bounds()
	camera.position = (target - view / 2.0).min(bounds.end - view).max(bounds.position)


func show_method() -> void:
	method.text = "%s (Tab switches)" % ("Godot's Y-sort" if level.use_y_sort else "Upstage")
