/** Plain values. sortcore.h says what each field means. */

export interface Vec2 {
  x: number;
  y: number;
}

export interface Vec3 extends Vec2 {
  z: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Vec2 {
  width: number;
  height: number;
}

export interface Box {
  min: Vec3;
  size: Vec3;
}

/** The C API numbers these names in this order. */
export const sortModes = ["graph", "point", "fixed"] as const;
export const roles = ["scenery", "character", "effect", "shadow"] as const;
export const propertyTypes = ["bool", "int", "float", "string", "color", "object", "json"] as const;

export type SortMode = (typeof sortModes)[number];
export type Role = (typeof roles)[number];

/** A whole number that a `number` cannot hold is a `bigint`. */
export type Property =
  | { type: "bool"; value: boolean }
  | { type: "int"; value: number | bigint }
  | { type: "float"; value: number }
  | { type: "string" | "color" | "object" | "json"; value: string };

export type Properties = Map<string, Property>;

/** An atlas image in the export's folder. */
export interface Page {
  file: string;
  width: number;
  height: number;
}

export interface Layer {
  name: string;
  properties: Properties;
  sort: SortMode;
  opacity: number;
  visible: boolean;
}

export interface Marker {
  id: string;
  shape: string;
  /** The points are on screen. */
  points: Vec2[];
  properties: Properties;
  layer: number;
}

export interface Level {
  bounds: Rect;
  pages: Page[];
  layers: Layer[];
  markers: Marker[];
  properties: Properties;
}

export interface Motion {
  position: Vec3;
  floor: number;
  onFloor: boolean;
  blocked: boolean;
  hitCeiling: boolean;
}

export interface Scrolling {
  parallax: Vec2;
  repeat: Vec2;
  shift: Vec2;
}

/** One sprite of a prop. Offsets count from the unflipped object. */
export interface Part {
  solid: Box;
  /** A height for each column of `solid`, the farthest row first. */
  heights?: Uint16Array;
  art: Rect;
  /** A byte for each pixel of `art`, the top row first. A clear pixel is 0. */
  alpha?: Uint8Array;
  page?: number;
  source?: Vec2;
  reference?: Vec3;
  /** The index of the part whose place in the order this one shares. */
  follows?: number;
}

export interface Socket {
  name: string;
  at: Vec3;
  part?: number;
}

export interface Definition {
  parts: readonly Part[];
  sockets?: readonly Socket[];
  role?: Role;
  /** With `false`, it blocks nobody and is no ground. */
  solid?: boolean;
}
