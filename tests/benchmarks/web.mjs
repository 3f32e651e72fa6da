// Prints the npm package's size, and its times beside those of native_frames.cpp, in turns.
// Usage: node web.mjs PACKAGE_FOLDER NATIVE_PROGRAM
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [folder, program] = process.argv.slice(2);
const { World } = await import(pathToFileURL(join(folder, "dist/index.js")));
const objectCount = 100_000;
const frameCount = 200;
const boxNames = ["a", "b", "c", "d"];

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measure(world) {
  const layer = world.addLayer("graph");
  boxNames.forEach((name, kind) => {
    const size = { x: 16 + 8 * kind, y: 48 - 8 * kind, z: 8 + 2 * kind };
    const art = { x: 0, y: -size.y - size.z, width: size.x, height: size.y + size.z };
    world.define(name, "", { parts: [{ solid: { min: { x: 0, y: 0, z: 0 }, size }, art }] });
  });
  let seed = 1;
  let checksum = 0;
  const randomBelow = (limit) => (seed = (seed * 48_271) % 0x7fff_ffff) % limit;
  const draw = () => {
    const sprites = world.drawList({ x: 0, y: -1080, width: 1920, height: 1080 });
    for (let index = 0; index < sprites.length; index++) {
      const sprite = sprites.at(index);
      checksum = (checksum * 3 + sprite.x - sprite.y) & 0xff_ffff;
    }
  };
  const xOf = (index) => (index % 250) * 36 + randomBelow(9);
  const zOf = (index) => Math.floor(index / 250) * 20;
  const objects = [];
  const cold = millisecondsOf(() => {
    for (let index = 0; index < objectCount; index++) {
      objects.push(world.add(boxNames[randomBelow(4)], layer, xOf(index), 0, zOf(index)));
    }
    draw();
  });
  const frames = millisecondsOf(() => {
    for (let frame = 0; frame < frameCount; frame++) {
      for (let moved = 0; moved < objectCount / 100; moved++) {
        const index = randomBelow(objectCount);
        objects[index].move(xOf(index), 0, zOf(index));
      }
      world.advance(16);
      draw();
    }
  });
  return { cold, frame: frames / frameCount, checksum };
}

const native = [];
const web = [];
for (let turn = 0; turn < 7; turn++) {
  native.push(JSON.parse(execFileSync(program)));
  web.push(measure(await World.create()));
  assert.equal(web[turn].checksum, native[turn].checksum, "the two do different work");
}
for (const job of ["cold", "frame"]) {
  const [a, b] = [native, web].map((runs) => runs.map((run) => run[job]).sort((x, y) => x - y)[3]);
  console.log(
    `${job}: native ${a.toFixed(2)} ms, web ${b.toFixed(2)} ms, ratio ${(b / a).toFixed(2)}`,
  );
}
const script = readFileSync(join(folder, "upstage.js"));
console.log(`upstage.js: ${script.length} bytes, and ${gzipSync(script).length} with gzip`);
