/** Reads a sortcore_level. The offsets are those of sortcore.h with 32-bit pointers. */
import type { Address } from "./api.js";
import { itemAt } from "./error.js";
import type { Heap } from "./heap.js";
import { propertyTypes, sortModes } from "./types.js";
import type { Layer, Level, Marker, Page, Properties, Property } from "./types.js";

function readProperty(heap: Heap, at: Address): Property {
  const type = itemAt(propertyTypes, heap.int(at + 24), "type");
  const number = heap.double(at + 16);
  switch (type) {
    case "bool":
      return { type, value: number !== 0 };
    case "int":
      return {
        type,
        value: Number.isSafeInteger(number) ? number : heap.view.getBigInt64(at + 8, true),
      };
    case "float":
      return { type, value: number };
    default:
      return { type, value: heap.textAt(at + 4) };
  }
}

export function readProperties(heap: Heap, address: Address): Properties {
  return new Map(heap.array(address, 32, (at) => [heap.textAt(at), readProperty(heap, at)]));
}

function readPage(heap: Heap, at: Address): Page {
  return { file: heap.textAt(at), width: heap.int(at + 4), height: heap.int(at + 8) };
}

function readLayer(heap: Heap, at: Address): Layer {
  return {
    name: heap.textAt(at),
    properties: readProperties(heap, at + 4),
    sort: itemAt(sortModes, heap.int(at + 12), "sort mode"),
    opacity: heap.view.getFloat32(at + 16, true),
    visible: heap.flag(at + 20),
  };
}

function readMarker(heap: Heap, at: Address): Marker {
  return {
    id: heap.textAt(at),
    shape: heap.textAt(at + 4),
    points: heap.array(at + 8, 16, (point) => ({
      x: heap.double(point),
      y: heap.double(point + 8),
    })),
    properties: readProperties(heap, at + 16),
    layer: heap.int(at + 24),
  };
}

export function readLevel(heap: Heap, at: Address): Level {
  return {
    bounds: { ...heap.vec2(at), width: heap.int(at + 8), height: heap.int(at + 12) },
    pages: heap.array(at + 16, 12, (page) => readPage(heap, page)),
    layers: heap.array(at + 24, 24, (layer) => readLayer(heap, layer)),
    markers: heap.array(at + 32, 28, (marker) => readMarker(heap, marker)),
    properties: readProperties(heap, at + 40),
  };
}
