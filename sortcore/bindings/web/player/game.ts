import { World } from "../src/index.js";
import type { Rect, Stage, WorldObject } from "../src/index.js";

/** What the player asks for. `x` and `z` are -1, 0 or 1. */
export interface Input {
  x: number;
  z: number;
  jump: boolean;
}

/** Returns the export with every graph layer sorted by one point, as an engine's Y-sort does. */
function ySorted(json: string): string {
  const level = JSON.parse(json) as { cutting?: boolean; layers: { sort: string }[] };
  level.cutting = false;
  for (const layer of level.layers) {
    layer.sort = layer.sort === "graph" ? "point" : layer.sort;
  }
  return JSON.stringify(level);
}

/** The object that is played, in both worlds. */
interface Player {
  object: WorldObject;
  twin: WorldObject;
  /** The upward speed, in quarters of a pixel for each tick. */
  rise: number;
  jumpSpeed: number;
  onFloor: boolean;
}

function showAction(object: WorldObject, action: string, x: number, z: number): void {
  if (!object.face(action, x, z) && x !== 0) {
    object.flip(x < 0);
  }
}

/** Plays a level in two worlds at once. The second only repeats the first, under Y-sort. */
export class Game {
  static readonly ticksPerSecond = 60;
  readonly bounds: Rect;
  #player: Player | undefined;
  #ticks = 0;

  private constructor(
    readonly upstage: Stage,
    readonly ySort: Stage,
  ) {
    this.bounds = upstage.world.level().bounds;
  }

  static async create(
    json: string,
    imageOf: (file: string) => Promise<HTMLImageElement>,
  ): Promise<Game> {
    const [world, twin] = await Promise.all([World.create(), World.create()]);
    world.load(json);
    twin.load(ySorted(json));
    const pages = await Promise.all(world.level().pages.map(({ file }) => imageOf(file)));
    return new Game({ world, pages }, { world: twin, pages });
  }

  get player(): WorldObject | undefined {
    return this.#player?.object;
  }

  /** Returns the ids of the objects that can be played, and those of the characters among them. */
  cast(): { characters: string[]; others: string[] } {
    const states = this.upstage.world.objects().map((object) => object.state());
    const idsOf = (role: string): string[] =>
      states.filter((state) => state.role === role && !state.holder).map(({ id }) => id);
    return { characters: idsOf("character"), others: idsOf("scenery") };
  }

  /** Plays as the object with this id, or as nobody for "". */
  playAs(id: string): void {
    if (this.#player) {
      this.#player.object.animate();
      this.#player.twin.animate();
      this.#player = undefined;
    }
    if (id !== "") {
      const object = this.upstage.world.find(id);
      // The jump is a little higher than the object is tall.
      const jumpSpeed = Math.ceil(Math.sqrt(10 * object.state().solid.size.y));
      this.#player = { object, twin: this.ySort.world.find(id), rise: 0, jumpSpeed, onFloor: true };
    }
  }

  tick(input: Input): void {
    const player = this.#player;
    if (player) {
      const { x, z } = input;
      player.rise = input.jump && player.onFloor ? player.jumpSpeed : player.rise;
      const motion = player.object.moveBody(2 * x, Math.trunc(player.rise / 4), z);
      player.onFloor = motion.onFloor;
      player.rise = motion.onFloor || motion.hitCeiling ? 0 : player.rise - 1;
      player.twin.move(motion.position.x, motion.position.y, motion.position.z);
      const action = !motion.onFloor ? "jump" : x !== 0 || z !== 0 ? "walk" : "idle";
      showAction(player.object, action, x, z);
      showAction(player.twin, action, x, z);
    }
    // Two ticks of 17 ms and one of 16 keep time with 60 a second.
    const milliseconds = ++this.#ticks % 3 === 0 ? 16 : 17;
    this.upstage.world.advance(milliseconds);
    this.ySort.world.advance(milliseconds);
  }
}
