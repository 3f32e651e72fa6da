/** Writes a sortcore_definition. The offsets are those of sortcore.h with 32-bit pointers. */
import type { Address } from "./api.js";
import type { Core } from "./core.js";
import { SortcoreError, itemAt, whole } from "./error.js";
import { roles } from "./types.js";
import type { Definition } from "./types.js";

const partSize = 76;
const socketSize = 20;
const origin = { x: 0, y: 0, z: 0 };

export function define(core: Core, prop: string, animation: string, definition: Definition): void {
  const { heap, api } = core;
  const { parts, sockets = [], role = "scenery", solid = true } = definition;
  const blocks: Address[] = [];
  const own = (block: Address): Address => {
    blocks.push(block);
    return block;
  };
  // C cannot see the length of a grid, and would read past a short one.
  const gridOf = (
    what: string,
    grid: Uint8Array | Uint16Array | undefined,
    size: number,
  ): Address => {
    if (grid !== undefined && grid.length !== size) {
      const message = `${what} has ${String(grid.length)} values, and needs ${String(size)}`;
      throw new SortcoreError("badArgument", message);
    }
    return grid === undefined ? 0 : own(heap.copy(grid));
  };
  try {
    const firstPart = own(heap.allocate(parts.length * partSize));
    parts.forEach((part, index) => {
      const at = firstPart + index * partSize;
      const columns = whole(part.solid.size.x) * whole(part.solid.size.z);
      const pixels = whole(part.art.width) * whole(part.art.height);
      heap.setBox(at, part.solid);
      heap.setInt(at + 24, gridOf("heights", part.heights, columns));
      heap.setRect(at + 28, part.art);
      heap.setInt(at + 44, gridOf("alpha", part.alpha, pixels));
      heap.setInt(at + 48, part.page ?? 0);
      heap.setVec2(at + 52, part.source ?? origin);
      heap.setVec3(at + 60, part.reference ?? origin);
      if (part.follows !== undefined) {
        itemAt(parts, part.follows, "part");
        heap.setInt(at + 72, firstPart + part.follows * partSize);
      }
    });
    const firstSocket = own(heap.allocate(sockets.length * socketSize));
    sockets.forEach((socket, index) => {
      const at = firstSocket + index * socketSize;
      heap.setInt(at, heap.name(socket.name));
      heap.setVec3(at + 4, socket.at);
      heap.setInt(at + 16, socket.part ?? 0);
    });
    const fields = [firstPart, parts.length, firstSocket, sockets.length, roles.indexOf(role)];
    fields.forEach((field, index) => heap.setInt(core.input + 4 * index, field));
    heap.setInt(core.input + 20, solid ? 0 : 1);
    core.check(
      api.sortcore_redefine(core.world, heap.name(prop), heap.name(animation), core.input),
    );
  } finally {
    blocks.forEach((block) => {
      api.free(block);
    });
  }
}
