import type { Address, Result } from "./api.js";
import { Core } from "./core.js";
import { define } from "./definition.js";
import { whole } from "./error.js";
import { Heap } from "./heap.js";
import { readLevel } from "./level.js";
import { List, objectList } from "./list.js";
import { Sprite } from "./sprite.js";
import { sortModes } from "./types.js";
import type { Box, Definition, Level, Rect, Scrolling, SortMode, Vec2, Vec3 } from "./types.js";
import type { WorldObject } from "./world_object.js";

export interface Ground {
  /** What is stood on. The bare ground has none. */
  object: WorldObject | undefined;
  height: number;
}

/** The side that a character keeps while it is inside a piece of scenery. */
export interface Side {
  character: WorldObject;
  scenery: WorldObject;
  characterPart: number;
  sceneryPart: number;
  inFront: boolean;
}

export interface DrawIndex {
  object: WorldObject;
  part: number;
  /** A greater one is drawn later. It is -1 for a sprite that is gone from view. */
  index: number;
}

/** The text or the bytes of NAME.game.json. */
export type Export = string | ArrayBuffer | ArrayBufferView;

const spriteSize = 56;
const sideSize = 32;

/**
 * A level, or several, with its objects. Each method calls the function of sortcore.h with the like
 * name, and throws a SortcoreError if that fails. Fractions are rounded. A world has its own memory,
 * which the garbage collector frees with it.
 */
export class World {
  readonly #core: Core;
  readonly #sprites: List<Sprite>;
  readonly #ended: List<WorldObject>;
  readonly #overlaps: List<WorldObject>;
  readonly #indices: List<DrawIndex>;
  readonly #ground: Ground = { object: undefined, height: 0 };
  #sizes: Address = 0;

  private constructor(core: Core) {
    this.#core = core;
    const sprite = new Sprite(core);
    this.#sprites = new List(spriteSize, (address, index) => {
      sprite.address = address;
      sprite.sizeAddress = this.#sizes + 8 * index;
      return sprite;
    });
    this.#ended = objectList(core);
    this.#overlaps = objectList(core);
    let change: DrawIndex | undefined;
    this.#indices = new List(16, (address) => {
      const object = core.objectAt(address);
      change ??= { object, part: 0, index: 0 };
      change.object = object;
      change.part = core.heap.int(address + 8);
      change.index = core.heap.int(address + 12);
      return change;
    });
  }

  /** Returns an empty world without layers. */
  static async create(): Promise<World> {
    return new World(new Core(await Heap.create()));
  }

  /** Replaces everything in the world with an export. */
  load(json: Export): void {
    const { api, world } = this.#core;
    this.#withBytes(json, (bytes, size) => api.sortcore_load(world, bytes, size));
    for (const list of [this.#sprites, this.#ended, this.#overlaps, this.#indices]) {
      list.clear();
    }
  }

  /** Adds an export to the world, moved by an offset, and returns the number of its level. */
  loadAt(json: Export, offset: Vec3): number {
    const { api, heap, world, output } = this.#core;
    const [x, y, z] = [whole(offset.x), whole(offset.y), whole(offset.z)];
    this.#withBytes(json, (bytes, size) =>
      api.sortcore_load_at(world, bytes, size, x, y, z, output),
    );
    return heap.int(output);
  }

  unload(level: number): void {
    const { api, world } = this.#core;
    this.#core.check(api.sortcore_unload(world, whole(level)));
  }

  /** Returns a copy of the bounds, pages, layers and markers of all levels. */
  level(): Level {
    const { api, heap, world, output } = this.#core;
    this.#core.check(api.sortcore_get_level(world, output));
    return readLevel(heap, output);
  }

  /** Adds a layer above all others, and returns its index. */
  addLayer(sort: SortMode): number {
    const { api, heap, world, output } = this.#core;
    this.#core.check(api.sortcore_add_layer(world, sortModes.indexOf(sort), output));
    return heap.int(output);
  }

  showLayer(layer: number, visible: boolean, opacity = 1): void {
    const { api, world } = this.#core;
    this.#core.check(api.sortcore_show_layer(world, whole(layer), visible, opacity));
  }

  /** Finds the object that has this id in the editor, in one level or in any. */
  find(id: string, level?: number): WorldObject {
    const { api, heap, world, output } = this.#core;
    return this.#objectFrom(
      level === undefined
        ? api.sortcore_find(world, heap.name(id), output)
        : api.sortcore_find_in(world, whole(level), heap.name(id), output),
    );
  }

  /** Returns a new array of all objects except the tiles. */
  objects(): WorldObject[] {
    const { api, world, output } = this.#core;
    this.#core.check(api.sortcore_get_objects(world, output, output + 4));
    return [...objectList(this.#core).takeOutput(this.#core)];
  }

  /** Makes an object from a prop, "set/name". */
  add(prop: string, layer: number, x: number, y: number, z: number): WorldObject {
    const { api, heap, world, output } = this.#core;
    return this.#objectFrom(
      api.sortcore_add(world, heap.name(prop), whole(layer), whole(x), whole(y), whole(z), output),
    );
  }

  /** Gives a prop an animation of one frame, or replaces it. The first one makes the prop. */
  define(prop: string, animation: string, definition: Definition): void {
    define(this.#core, prop, animation, definition);
  }

  freeProp(prop: string): void {
    const { api, heap, world } = this.#core;
    this.#core.check(api.sortcore_free_prop(world, heap.name(prop)));
  }

  pin(behind: WorldObject, front: WorldObject): void {
    const { api, world } = this.#core;
    this.#core.check(api.sortcore_pin(world, behind.handle, front.handle));
  }

  unpin(behind: WorldObject, front: WorldObject): void {
    const { api, world } = this.#core;
    this.#core.check(api.sortcore_unpin(world, behind.handle, front.handle));
  }

  /** Ends a tick. Returns the objects whose animations play once, and came to their end in it. */
  advance(milliseconds: number): List<WorldObject> {
    const { api, world, output } = this.#core;
    this.#core.check(api.sortcore_advance(world, whole(milliseconds)));
    this.#core.check(api.sortcore_get_ended(world, output, output + 4));
    return this.#ended.takeOutput(this.#core);
  }

  /** Lists the sprites that reach into a rectangle of the screen, back to front. */
  drawList(viewport: Rect): List<Sprite> {
    const { api, heap, world, input, output } = this.#core;
    this.#core.check(
      api.sortcore_draw_list(world, heap.setRect(input, viewport), output, output + 4),
    );
    this.#sprites.takeOutput(this.#core);
    this.#core.check(api.sortcore_get_draw_sizes(world, output, output + 4));
    this.#sizes = heap.int(output);
    return this.#sprites;
  }

  /** Lists the sprites whose index below `limit` has changed. The list reuses one item. */
  updateIndices(viewport: Rect, limit: number): List<Readonly<DrawIndex>> {
    const { api, heap, world, input, output } = this.#core;
    heap.setRect(input, viewport);
    this.#core.check(api.sortcore_update_indices(world, input, whole(limit), output, output + 4));
    return this.#indices.takeOutput(this.#core);
  }

  setCutting(cutting: boolean): void {
    const { api, world } = this.#core;
    this.#core.check(api.sortcore_set_cutting(world, cutting));
  }

  /** Sets the point in the middle of the game's view. Without one, layers do not scroll. */
  setCamera(centre?: Vec2): void {
    const { api, heap, world, input } = this.#core;
    this.#core.check(api.sortcore_set_camera(world, centre ? heap.setVec2(input, centre) : 0));
  }

  scrolling(layer: number): Scrolling {
    const { api, heap, world, output } = this.#core;
    this.#core.check(api.sortcore_get_scrolling(world, whole(layer), output));
    return {
      parallax: { x: heap.double(output), y: heap.double(output + 8) },
      repeat: heap.vec2(output + 16),
      shift: heap.vec2(output + 24),
    };
  }

  /** Finds the highest top at x and z that begins at or below y. It lasts until the next call. */
  ground(x: number, y: number, z: number, ignored?: WorldObject): Readonly<Ground> {
    const { api, heap, world, output } = this.#core;
    const handle = ignored?.handle ?? 0n;
    this.#core.check(api.sortcore_get_ground(world, whole(x), whole(y), whole(z), handle, output));
    this.#ground.object = this.#core.optionalObjectAt(output);
    this.#ground.height = heap.int(output + 8);
    return this.#ground;
  }

  /** Lists the objects and tiles whose shapes reach into a box. */
  findOverlaps(box: Box): List<WorldObject> {
    const { api, heap, world, input, output } = this.#core;
    this.#core.check(
      api.sortcore_find_overlaps(world, heap.setBox(input, box), output, output + 4),
    );
    return this.#overlaps.takeOutput(this.#core);
  }

  /** Overrides the levels' walk settings. The levels decide whatever is left out. */
  setWalk(step?: number, area?: Rect): void {
    const { api, heap, world, input } = this.#core;
    this.#core.check(
      api.sortcore_set_walk(world, whole(step ?? -1), area ? heap.setRect(input, area) : 0),
    );
  }

  /** Returns a copy of all that the world remembers of the past, to save it with a tick. */
  sides(): Side[] {
    const { api, heap, world, output } = this.#core;
    this.#core.check(api.sortcore_get_sides(world, output, output + 4));
    return heap.array(output, sideSize, (at) => ({
      character: this.#core.objectAt(at),
      scenery: this.#core.objectAt(at + 8),
      characterPart: heap.int(at + 16),
      sceneryPart: heap.int(at + 20),
      inFront: heap.flag(at + 24),
    }));
  }

  setSides(sides: readonly Side[]): void {
    const { api, world } = this.#core;
    const records = new DataView(new ArrayBuffer(sides.length * sideSize));
    sides.forEach((side, index) => {
      const at = index * sideSize;
      records.setBigUint64(at, side.character.handle, true);
      records.setBigUint64(at + 8, side.scenery.handle, true);
      records.setInt32(at + 16, whole(side.characterPart), true);
      records.setInt32(at + 20, whole(side.sceneryPart), true);
      records.setUint8(at + 24, Number(side.inFront));
    });
    this.#withBytes(records, (bytes) => api.sortcore_set_sides(world, bytes, sides.length));
  }

  /** Returns the column as x and the row as y. Pass `into` to make no garbage. */
  cell(level: number, layer: number, x: number, z: number, into?: Vec2): Vec2 {
    const { api, heap, world, output } = this.#core;
    this.#core.check(
      api.sortcore_get_cell(world, whole(level), whole(layer), whole(x), whole(z), output),
    );
    return heap.vec2(output, into);
  }

  tile(level: number, layer: number, cell: Vec2): WorldObject | undefined {
    const { api, world, output } = this.#core;
    this.#core.check(
      api.sortcore_get_tile(
        world,
        whole(level),
        whole(layer),
        whole(cell.x),
        whole(cell.y),
        output,
      ),
    );
    return this.#core.optionalObjectAt(output);
  }

  /** Replaces the tile in a cell, and returns the new one. Without a prop, it empties the cell. */
  setTile(
    level: number,
    layer: number,
    cell: Vec2,
    prop?: string,
    flipped = false,
  ): WorldObject | undefined {
    const { api, heap, world, output } = this.#core;
    const name = prop === undefined ? 0 : heap.name(prop);
    this.#core.check(
      api.sortcore_set_tile(
        world,
        whole(level),
        whole(layer),
        whole(cell.x),
        whole(cell.y),
        name,
        flipped,
        output,
      ),
    );
    return this.#core.optionalObjectAt(output);
  }

  #objectFrom(result: Result): WorldObject {
    this.#core.check(result);
    return this.#core.objectAt(this.#core.output);
  }

  #withBytes(data: Export, call: (bytes: Address, size: number) => Result): void {
    const encoded = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const view = ArrayBuffer.isView(encoded) ? encoded : new DataView(encoded);
    const bytes = this.#core.heap.copy(view);
    try {
      this.#core.check(call(bytes, view.byteLength));
    } finally {
      this.#core.api.free(bytes);
    }
  }
}
