// Tests the installed package in Node.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Project, cli, root, run } from "./support.mjs";

const project = new Project().install();
const { World, SortcoreError } = await project.importPackage();
const frozen = join(root, "tests/compatibility");
const street = project.export(project.level("street"));
const card = {
  solid: { min: { x: -5, y: 0, z: 0 }, size: { x: 10, y: 30, z: 2 } },
  art: { x: -5, y: -30, width: 10, height: 30 },
};

async function worldOf(path) {
  const world = await World.create();
  world.load(readFileSync(path));
  return world;
}

/** Runs a program as one of the project's own, where it finds the installed package. */
function runInProject(source, flags, ...args) {
  copyFileSync(source, project.path("program.mjs"));
  return run(process.execPath, [...flags, "program.mjs", ...args], project.folder);
}

test("the frozen program prints what the one in C prints", () => {
  assert.equal(
    runInProject(join(frozen, "0.2/web/every_call.mjs"), [], join(frozen, "0.2/export")),
    readFileSync(join(frozen, "0.2/every_call.txt"), "utf8"),
  );
});

test("the frozen programs use every method", async () => {
  const world = await worldOf(street);
  const sprite = world.drawList(world.level().bounds).at(0);
  const source = readFileSync(join(frozen, "0.2/web/every_call.mjs"), "utf8");
  const unused = [world, sprite, sprite.object]
    .flatMap((one) => Object.getOwnPropertyNames(Object.getPrototypeOf(one)))
    .filter((name) => name !== "constructor" && !new RegExp(`\\b${name}\\b`).test(source));
  assert.deepEqual(unused, []);
});

test("every function of the header is called, or has a plainer way in JavaScript", () => {
  const header = readFileSync(join(root, "sortcore/capi/include/sortcore.h"), "utf8");
  const dist = project.path("node_modules/upstage-sortcore/dist");
  const code = readdirSync(dist)
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(join(dist, name), "utf8"));
  const uncalled = [...header.matchAll(/^\w.* sortcore_(\w+)\(/gm)]
    .map(([, name]) => name)
    .filter((name) => !code.some((text) => text.includes(`.sortcore_${name}(`)));
  assert.deepEqual(uncalled, ["destroy", "find_property", "set_time", "define"]);
});

test("the order is that of the command line", async () => {
  const path = project.level("courtyard");
  const world = await worldOf(project.export(path));
  world.setCutting(false);
  const everything = { x: -1e5, y: -1e5, width: 2e5, height: 2e5 };
  const ids = Array.from(world.drawList(everything), ({ object }) => object.state().id);
  const named = new Set(ids);
  const expected = cli("sort", path)
    .split("\n")
    .map((name) => name.split("#")[0].split("/")[0])
    .filter((id) => named.has(id));
  assert.ok(expected.length > 20);
  assert.deepEqual(ids.filter(Boolean), expected);
});

test("a level's data arrives whole", async () => {
  const folder = join(frozen, "0.1/export");
  const path = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".game.json")),
  );
  const level = (await worldOf(path)).level();
  assert.deepEqual(level.bounds, { x: 0, y: -112, width: 304, height: 120 });
  assert.deepEqual(
    level.pages.map(({ file, width, height }) => ({ image: file, size: [width, height] })),
    JSON.parse(readFileSync(path, "utf8")).pages,
  );
  const { list, ...properties } = Object.fromEntries(level.properties);
  assert.deepEqual(properties, {
    on: { type: "bool", value: true },
    hp: { type: "int", value: 9007199254740993n },
    speed: { type: "float", value: 0.5 },
    music: { type: "string", value: "théme.ogg" },
    glow: { type: "color", value: "#ff8800" },
    owner: { type: "object", value: "hero" },
  });
  assert.deepEqual([list.type, JSON.parse(list.value)], ["json", [1, { a: null }]]);
  assert.deepEqual(
    level.layers
      .slice(1)
      .map(({ name, sort, opacity, visible }) => [name, sort, opacity, visible].join()),
    [
      "Diamond,fixed,0.5,true",
      "Staggered,fixed,1,true",
      "Hexagon,fixed,1,true",
      "Main,graph,1,true",
      "Water,graph,1,true",
      "Dust,point,1,true",
      "Hidden,fixed,1,false",
    ],
  );
  assert.deepEqual(level.markers.at(-1), {
    id: "path",
    shape: "polyline",
    points: [
      { x: 0, y: 0 },
      { x: 8.5, y: 0 },
    ],
    properties: new Map(),
    layer: 6,
  });
});

test("a failure is an error with a code, and changes nothing", async () => {
  const world = await worldOf(street);
  const other = await worldOf(street);
  const hero = world.find("hero");
  const before = hero.state();
  const calls = [
    ["badExport", () => world.load("{")],
    ["notFound", () => world.find("nobody")],
    ["notFound", () => hero.animate("fly")],
    ["badHandle", () => world.pin(hero, other.find("hero"))],
    ["badArgument", () => world.find("hero\0")],
    ["badArgument", () => hero.move(NaN, 0, 0)],
    ["badArgument", () => hero.move(2 ** 32, 0, 0)],
    ["badArgument", () => hero.move(2e8, 0, 0)],
    ["badArgument", () => hero.setTime(Infinity)],
    ["badArgument", () => world.addLayer("random")],
    ["badArgument", () => world.define("a", "", { parts: [card], role: "boss" })],
    ["badArgument", () => world.define("a", "", { parts: [{ ...card, follows: 1 }] })],
    [
      "badArgument",
      () => world.define("a", "", { parts: [{ ...card, alpha: new Uint8Array(9) }] }),
    ],
  ];
  for (const [code, call] of calls) {
    assert.throws(
      call,
      (error) => error instanceof SortcoreError && error.code === code,
      `${call}`,
    );
  }
  assert.throws(() => world.find("nöbody"), /nöbody/);
  assert.throws(() => world.drawList({ x: 9e6, y: 0, width: 1, height: 1 }).at(0), RangeError);
  assert.equal(hero.face("fly", 1, 0), false);
  assert.deepEqual(hero.state(), before);
});

test("fractions are rounded, and not cut off", async () => {
  const hero = (await worldOf(street)).find("hero");
  hero.move(-0.7, 1.5, 9.4);
  assert.deepEqual([hero.x, hero.y, hero.z], [-1, 2, 9]);
});

test("an object stays the same value while the memory grows, and is not confused with a later one", async () => {
  const world = await World.create();
  world.define("card", "", { parts: [card] });
  const layer = world.addLayer("graph");
  const objects = Array.from({ length: 50_000 }, (_, i) =>
    world.add("card", layer, 4 * i, 0, i % 2),
  );
  const view = { x: -5, y: -30, width: 1, height: 1 };
  assert.equal(world.drawList(view).at(0).object, objects[0]);
  objects[0].remove();
  const later = world.add("card", layer, 0, 0, 0);
  assert.notEqual(later, objects[0]);
  assert.equal(world.drawList(view).at(0).object, later);
  assert.throws(() => objects[0].x, { code: "badHandle" });
});

test("a frame makes no garbage", () => {
  const flags = ["--expose-gc", "--min-semi-space-size=256", "--max-semi-space-size=256"];
  const bytes = JSON.parse(runInProject(join(root, "tests/web/garbage.mjs"), flags, street));
  assert.ok(bytes.withState > 100, "garbage is not being counted");
  // One number on the heap in each frame would make 12 bytes or more.
  assert.ok(bytes.frame < 4, `${bytes.frame} bytes in a frame`);
});
