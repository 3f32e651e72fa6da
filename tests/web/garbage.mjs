// Prints the bytes of garbage in a frame of the street. The young heap must be too large to fill.
import { readFileSync } from "node:fs";
import { getHeapStatistics } from "node:v8";

import { World } from "upstage-sortcore";

const world = await World.create();
world.load(readFileSync(process.argv[2]));
const hero = world.find("hero");
const view = { x: 0, y: -240, width: 400, height: 240 };
const reach = { min: { x: 200, y: 0, z: 0 }, size: { x: 100, y: 50, z: 100 } };
const grip = { x: 0, y: 0, z: 0 };
const sum = new Float64Array(1);

function frame(number) {
  const step = number % 200 < 100 ? 1 : -1;
  sum[0] += hero.moveBody(step, -1, 0).floor + hero.socket("grip", grip).x;
  hero.face("walk", step, 0);
  hero.setTime(16 * number);
  sum[0] += world.ground(hero.x, 40, hero.z, hero).height + world.findOverlaps(reach).at(0).x;
  sum[0] += world.advance(16).length;
  world.setCamera(view);
  const sprites = world.drawList(view);
  for (let index = 0; index < sprites.length; index++) {
    const sprite = sprites.at(index);
    sum[0] +=
      sprite.x + sprite.width + sprite.opacity + sprite.tint + Number(sprite.object === hero);
  }
}

/** Returns the least of several runs, because the compiler also uses the heap now and then. */
function bytesIn(work) {
  const frames = 20_000;
  const runs = Array.from({ length: 4 }, () => {
    globalThis.gc();
    const before = getHeapStatistics().used_heap_size;
    for (let number = 0; number < frames; number++) {
      work(number);
    }
    return (getHeapStatistics().used_heap_size - before) / frames;
  });
  return Math.min(...runs);
}

console.log(JSON.stringify({ frame: bytesIn(frame), withState: bytesIn(() => hero.state()) }));
