class_name Fighter
extends RefCounted
## The player walks, jumps, hits, carries and throws.

## How far the fighter's arms reach, in pixels.
const REACH: float = 14.0
const TICKS_OF_BLOW: int = 12
const THROW_SPEED: int = 2
const THROW_RISE: int = 16

var body: Body

var _level: UpstageLevel
## What it carries or has put down. That falls once it is no longer held.
var _load: Body
var _holds: bool = false
## The ticks that are left of a blow.
var _hitting: int = 0
var _last_actions: Array = []


func _init(level: UpstageLevel, object: UpstageObject) -> void:
	_level = level
	body = Body.new(object)
	object.detach()


## `actions` has the names of the keys that are down.
func tick(brawl: Brawl, actions: Array) -> void:
	var x: int = actions.count(&"right") - actions.count(&"left")
	var z: int = actions.count(&"up") - actions.count(&"down")
	if &"jump" in actions and body.is_grounded:
		# The jump is a little higher than the fighter is tall.
		body.rise = ceili(sqrt(10.0 * body.object.get_solid().size.y))
	body.move(2 * x, z)
	if _load != null and not _holds:
		_load.move(0, 0)

	var grabs: bool = &"grab" in actions and &"grab" not in _last_actions
	var hits: bool = &"hit" in actions and &"hit" not in _last_actions
	_last_actions = actions
	_hitting = TICKS_OF_BLOW if hits else maxi(_hitting - 1, 0)
	if _holds and (grabs or hits):
		_let_go(brawl, hits)
	elif hits:
		_hit(brawl)
	elif grabs:
		_pick_up(brawl)
	body.show(_action(brawl, body.is_grounded and (x != 0 or z != 0)), x, z)


## Lists what is within reach in front of the fighter.
func _in_reach() -> Array[UpstageObject]:
	var box: AABB = body.object.get_solid()
	box.position -= Vector3(REACH if body.object.flipped else 0.0, 0.0, REACH / 2.0)
	box.size += Vector3(REACH, 0.0, REACH)
	return _level.find_overlaps(box)


func _pick_up(brawl: Brawl) -> void:
	for object: UpstageObject in _in_reach():
		var enemy: Brawl.Enemy = brawl.enemies.get(object)
		var is_free: bool = enemy != null and enemy.plight == Brawl.Plight.CHASING
		var was_flipped: bool = object.flipped
		if not is_free and not object.get_meta(&"portable", false):
			continue
		if body.object.hold(object, "grip" if enemy == null else "grapple"):
			_load = Body.new(object)
			_holds = true
			if enemy != null:
				enemy.plight = Brawl.Plight.HELD
				enemy.show("grappled", -1, 0)
			else:
				object.flipped = was_flipped != body.object.flipped
			return


func _let_go(brawl: Brawl, throws: bool) -> void:
	var enemy: Brawl.Enemy = brawl.enemies.get(_load.object)
	_holds = not _load.object.put_down()
	if enemy != null and not _holds:
		_load = null
		enemy.plight = Brawl.Plight.THROWN if throws else Brawl.Plight.CHASING
		enemy.flight = -THROW_SPEED if body.object.flipped else THROW_SPEED
		enemy.rise = THROW_RISE if throws else 0
		enemy.show("thrown" if throws else "idle", -enemy.flight, 0)


func _hit(brawl: Brawl) -> void:
	for object: UpstageObject in _in_reach():
		var enemy: Brawl.Enemy = brawl.enemies.get(object)
		if enemy != null and enemy.plight == Brawl.Plight.CHASING:
			brawl.knock_down(enemy)
			return
		if object.get_meta(&"door", false):
			object.play("close" if object.get_animation() == "open" else "open")
			return


func _action(brawl: Brawl, walks: bool) -> String:
	if _holds:
		return "grapple" if brawl.enemies.has(_load.object) else "carry-walk" if walks else "carry"
	if _hitting > 0:
		return "hit"
	return "jump" if not body.is_grounded else "walk" if walks else "idle"
