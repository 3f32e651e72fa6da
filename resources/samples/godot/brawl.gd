class_name Brawl
extends RefCounted
## Enemies crowd the player, fall and get up, and sparks fly.

enum Plight { CHASING, DOWN, HELD, THROWN }

## An enemy comes for a player within SIGHT, and stops about DISTANCE away. Both are in pixels.
const SIGHT: int = 100
const DISTANCE: int = 16
const SPARK_SPEEDS: Array[Vector3i] = [
	Vector3i(2, 0, 0),
	Vector3i(1, 1, 1),
	Vector3i(0, 2, 0),
	Vector3i(-1, 1, 0),
	Vector3i(-2, 0, -1),
	Vector3i(1, 2, -1),
]


## An object that has the custom property "enemy".
class Enemy:
	extends Body
	var plight: Plight = Plight.CHASING
	## Its speed along x while it is thrown.
	var flight: int = 0


var enemies: Dictionary[UpstageObject, Enemy] = {}

var _level: UpstageLevel
## The speed of each spark.
var _sparks: Dictionary[UpstageObject, Vector3i] = {}
var _finished: Array[UpstageObject] = []


func _init(level: UpstageLevel, player: UpstageObject) -> void:
	_level = level
	level.animation_finished.connect(_note_finished)
	for object: UpstageObject in level.get_objects():
		if object != player and object.get_meta(&"enemy", false):
			object.detach()
			enemies[object] = Enemy.new(object)


func tick(player: Vector3i) -> void:
	_follow_endings()
	var rank: int = 0
	for enemy: Enemy in enemies.values():
		if enemy.plight == Plight.CHASING:
			_chase(enemy, rank % 3, player)
		elif enemy.plight != Plight.HELD:
			enemy.move(enemy.flight if enemy.plight == Plight.THROWN else 0, 0)
		if enemy.plight == Plight.THROWN and enemy.is_grounded:
			knock_down(enemy)
		rank += 1
	for spark: UpstageObject in _sparks:
		spark.position += _sparks[spark]


func knock_down(enemy: Enemy) -> void:
	var chest: Vector3i = Vector3i.UP * int(enemy.object.get_solid().size.y * 2.0 / 3.0)
	for speed: Vector3i in SPARK_SPEEDS:
		var spark: UpstageObject = _level.add_object("street/spark", enemy.object.position + chest)
		if spark != null:
			_sparks[spark] = speed
	enemy.plight = Plight.DOWN
	enemy.show("down", 0, 0)


## Each enemy makes for a spot of its own, but they walk through each other to get there.
func _chase(enemy: Enemy, rank: int, player: Vector3i) -> void:
	var way: Vector3i = player - enemy.object.position
	var side: int = -1 if way.x > 0 else 1
	var sees: bool = absi(way.x) + absi(way.z) <= SIGHT
	var x: int = signi(way.x + side * (DISTANCE + rank * 7)) if sees else 0
	var z: int = signi(way.z + rank * 2) if sees else 0
	enemy.move(x, z)
	enemy.show("walk" if x != 0 or z != 0 else "idle", -side if sees else 0, 0)


func _note_finished(object: UpstageObject) -> void:
	_finished.append(object)


## An enemy gets up, and a spark goes out, when its animation ends.
func _follow_endings() -> void:
	for object: UpstageObject in _finished:
		if enemies.has(object) and enemies[object].plight == Plight.DOWN:
			enemies[object].plight = Plight.CHASING
		elif _sparks.erase(object):
			object.remove()
	_finished.clear()
