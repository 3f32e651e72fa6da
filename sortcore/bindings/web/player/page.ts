import type { Properties } from "../src/index.js";

/** Finds an element of the page that the export wrote. */
export function element<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no "${id}".`);
  }
  return found;
}

/** A longer list would be of no use, and slow to open. */
const mostChoices = 500;

/** Fills the list of whom to play, and chooses the likeliest. */
export function offerCast(list: HTMLSelectElement, characters: string[], others: string[]): void {
  for (const [label, ids] of [
    ["Characters", characters],
    ["Other objects", others],
  ] as const) {
    if (ids.length > 0) {
      const group = list.appendChild(document.createElement("optgroup"));
      group.label = label;
      group.append(...ids.slice(0, mostChoices).map((id) => new Option(id, id)));
    }
  }
  const named = [...list.options].find(({ value }) => /^(hero|player)$/i.test(value));
  list.value = named?.value ?? characters[0] ?? "";
}

export function describe(properties: Properties): string {
  return [...properties].map(([name, { value }]) => `${name}: ${String(value)}`).join(" · ");
}
