// Calls every method of the npm package. It prints what ../every_call.c prints, and asserts the rest.
// Its argument is the folder of the exports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { SortcoreError, World, drawStage, fetchStage } from "upstage-sortcore";
import { PhaserView } from "upstage-sortcore/phaser";

const read = (name) => readFileSync(`${process.argv[2]}/${name}.game.json`);
const rect = (x, y, width, height) => ({ x, y, width, height });
const vec = (x, y, z) => ({ x, y, z });
const world = await World.create();

function draw(title, view) {
  let line = `${title}:`;
  for (const { object, part, x, y, width, height } of world.drawList(view)) {
    line += ` ${object.state().id}#${part} ${x},${y} ${width}x${height};`;
  }
  console.log(line);
}

world.load(read("fight"));
const hero = world.find("hero", 1);
const thug = world.find("thug");
draw("grapple", rect(-5, -8, 10, 8));
console.log(`put down ${+thug.putDown()} at ${thug.x}`);
thug.animate("down");
const ended = world.advance(100);
const fallen = ended.at(0).state();
console.log(
  `ended ${ended.length}: role ${+(fallen.role === "character")}, scale ${fallen.scale}, level ${fallen.level}, ` +
    `solid ${+fallen.isSolid}, once ${+fallen.playsOnce}, ended ${+fallen.ended}`,
);
assert.equal(hero.face("walk", 1, 0), true);
const { position, floor, onFloor, blocked, hitCeiling } = hero.moveBody(100, 0, 0);
console.log(
  `${hero.state().animation} flipped ${+hero.flipX} to ${position.x}, floor ${floor}, ` +
    `on it ${+onFloor}, blocked ${+blocked}, ceiling ${+hitCeiling}`,
);
world.setWalk(6);
console.log(`climbed to ${hero.moveBody(6, 0, 0).position.y}`);
assert.equal(world.ground(hero.x, 20, hero.z, hero).height, hero.y);
hero.teleport(20, 0, 0);
const overlaps = [...world.findOverlaps({ min: vec(17, 0, 0), size: vec(2, 2, 2) })];
console.log(`overlaps ${overlaps.length}: ${overlaps.map((one) => one.state().id).join(" ")}`);
const sides = world.sides();
console.log(`sides ${sides.length}: ${sides[0].scenery.state().id} in front ${+sides[0].inFront}`);
world.setSides([{ ...sides[0], inFront: false }]);
hero.scale(200);
draw("in the grass", rect(18, -4, 4, 2));

const level = world.loadAt(read("fight"), vec(100, 0, 0));
world.unload(1);
const cell = world.cell(level, 0, 109, -1);
console.log(`level ${level}, cell ${cell.x},${cell.y}: ${world.tile(level, 0, cell).state().prop}`);
const part = { solid: { min: vec(0, 0, 0), size: vec(3, 3, 3) }, art: rect(0, -6, 3, 6) };
world.define("own", "", { parts: [part], role: "scenery", solid: false });
const tile = world.setTile(level, 0, { x: 5, y: 5 }, "own", false);
console.log(`tile at ${tile.x},${tile.z}`);
const changes = world.updateIndices(rect(140, 30, 20, 20), 1);
console.log(`indices ${changes.length}: part ${changes.at(0).part} has ${changes.at(0).index}`);
assert.equal(changes.at(0).object, tile);
assert.equal(world.setTile(level, 0, { x: 5, y: 5 }), undefined);
world.freeProp("own");

world.load(read("stage").toString());
world.setCamera({ x: 24, y: -8 });
const { parallax, repeat, shift } = world.scrolling(0);
console.log(
  `hills ${parallax.x.toFixed(1)},${parallax.y.toFixed(1)} every ${repeat.x}, moved ${shift.x},${shift.y}`,
);
draw("scrolled", rect(8, -16, 32, 16));

world.load(new Uint8Array(read("cut")).buffer);
const count = () => world.drawList(rect(-20, -20, 80, 40)).length;
const cut = count();
["north", "east", "south", "west"].forEach((side) => world.find(`other-${side}`).keepWhole(true));
const kept = count();
world.setCutting(false);
console.log(`cut ${+(cut > 8)}, less when kept whole ${+(kept > 8 && kept < cut)}, uncut ${count()}`);

const layer = world.addLayer("graph");
assert.equal(world.level().layers[layer].sort, "graph");
const body = { ...part, page: 7, source: { x: 1, y: 2 }, reference: vec(0, 0, 1) };
body.heights = new Uint16Array(9).fill(2);
body.alpha = new Uint8Array(18).fill(255);
const sockets = [{ name: "grip", at: vec(1, 2, 0), part: 0 }];
world.define("own", "", { parts: [body, { ...part, follows: 0 }], sockets });
const [near, far] = [0, 4].map((z) => world.add("own", layer, 500, 0, z));
assert.deepEqual(world.objects().slice(-2), [near, far]);
const view = rect(490, -20, 20, 40);
world.pin(near, far);
assert.equal(world.drawList(view).at(0).object, near);
world.unpin(near, far);
assert.equal(world.drawList(view).at(0).object, far);
far.attach(near, "grip");
assert.deepEqual(far.state().position, near.socket("grip"));
assert.equal(far.state().holder, near);
far.detach();
far.remove();
near.move(501, 1, 2);
near.flip(true);
near.setTime(40);
world.showLayer(layer, true, 0.5);
const sprite = world.drawList(view).at(0);
assert.deepEqual(
  [sprite.sourceX, sprite.sourceY, sprite.sourceWidth, sprite.sourceHeight, sprite.page],
  [1, 2, 3, 6, 7],
);
assert.deepEqual([sprite.layer, sprite.opacity, sprite.tint, sprite.flipX], [layer, 0.5, 0xffffff, true]);
assert.throws(() => far.move(0, 0, 0), (error) => error instanceof SortcoreError && error.code === "badHandle");
assert.deepEqual([drawStage.length, fetchStage.length, PhaserView.length], [3, 1, 2]);
