/** A place in the module's memory. */
export type Address = number;
/** It is 0 for success. */
export type Result = number;

/** What sortcore.wasm exports: the functions of sortcore.h, and its memory. */
export interface Api {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Address;
  free(address: Address): void;
  setTimeFromNumber(world: Address, object: bigint, time: number): Result;
  sortcore_create(): Address;
  sortcore_error(world: Address): Address;
  sortcore_load(world: Address, json: Address, size: number): Result;
  sortcore_get_level(world: Address, level: Address): Result;
  sortcore_add_layer(world: Address, sort: number, layer: Address): Result;
  sortcore_show_layer(world: Address, layer: number, visible: boolean, opacity: number): Result;
  sortcore_find(world: Address, id: Address, object: Address): Result;
  sortcore_get_objects(world: Address, objects: Address, count: Address): Result;
  sortcore_get_state(world: Address, object: bigint, state: Address): Result;
  sortcore_add(
    world: Address,
    prop: Address,
    layer: number,
    x: number,
    y: number,
    z: number,
    object: Address,
  ): Result;
  sortcore_remove(world: Address, object: bigint): Result;
  sortcore_move(world: Address, object: bigint, x: number, y: number, z: number): Result;
  sortcore_flip(world: Address, object: bigint, flipped: boolean): Result;
  sortcore_animate(world: Address, object: bigint, animation: Address): Result;
  sortcore_advance(world: Address, milliseconds: number): Result;
  sortcore_pin(world: Address, behind: bigint, front: bigint): Result;
  sortcore_unpin(world: Address, behind: bigint, front: bigint): Result;
  sortcore_attach(world: Address, held: bigint, holder: bigint, socket: Address): Result;
  sortcore_detach(world: Address, held: bigint): Result;
  sortcore_get_socket(world: Address, object: bigint, socket: Address, position: Address): Result;
  sortcore_draw_list(world: Address, viewport: Address, sprites: Address, count: Address): Result;
  sortcore_get_ground(
    world: Address,
    x: number,
    y: number,
    z: number,
    ignored: bigint,
    ground: Address,
  ): Result;
  sortcore_redefine(world: Address, prop: Address, animation: Address, definition: Address): Result;
  sortcore_free_prop(world: Address, prop: Address): Result;
  sortcore_get_traits(world: Address, object: bigint, traits: Address): Result;
  sortcore_face(world: Address, object: bigint, action: Address, x: number, z: number): Result;
  sortcore_get_ended(world: Address, objects: Address, count: Address): Result;
  sortcore_scale(world: Address, object: bigint, percent: number): Result;
  sortcore_get_draw_sizes(world: Address, sizes: Address, count: Address): Result;
  sortcore_get_sides(world: Address, sides: Address, count: Address): Result;
  sortcore_set_sides(world: Address, sides: Address, count: number): Result;
  sortcore_teleport(world: Address, object: bigint, x: number, y: number, z: number): Result;
  sortcore_move_body(
    world: Address,
    object: bigint,
    x: number,
    y: number,
    z: number,
    motion: Address,
  ): Result;
  sortcore_set_walk(world: Address, step: number, area: Address): Result;
  sortcore_put_down(world: Address, held: bigint, done: Address): Result;
  sortcore_find_overlaps(world: Address, box: Address, objects: Address, count: Address): Result;
  sortcore_load_at(
    world: Address,
    json: Address,
    size: number,
    x: number,
    y: number,
    z: number,
    level: Address,
  ): Result;
  sortcore_unload(world: Address, level: number): Result;
  sortcore_find_in(world: Address, level: number, id: Address, object: Address): Result;
  sortcore_get_cell(
    world: Address,
    level: number,
    layer: number,
    x: number,
    z: number,
    cell: Address,
  ): Result;
  sortcore_get_tile(
    world: Address,
    level: number,
    layer: number,
    column: number,
    row: number,
    tile: Address,
  ): Result;
  sortcore_set_tile(
    world: Address,
    level: number,
    layer: number,
    column: number,
    row: number,
    prop: Address,
    flipped: boolean,
    tile: Address,
  ): Result;
  sortcore_set_camera(world: Address, centre: Address): Result;
  sortcore_get_scrolling(world: Address, layer: number, scrolling: Address): Result;
  sortcore_set_cutting(world: Address, cutting: boolean): Result;
  sortcore_keep_whole(world: Address, object: bigint, whole: boolean): Result;
  sortcore_update_indices(
    world: Address,
    viewport: Address,
    limit: number,
    changes: Address,
    count: Address,
  ): Result;
}
