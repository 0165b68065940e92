import type { Recording } from '../../recording';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const MAIN = 'main';

/** Each place, with a box round all that is ever in it. */
export function placesOf({ map, agents, things }: Recording): Map<string, Bounds> {
  const places = new Map<string, Bounds>();
  function include(place: string, x: number, y: number): void {
    const box = places.get(place);
    if (!box) return void places.set(place, { left: x, top: y, right: x, bottom: y });
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  if (map.length > 0) places.set(MAIN, { left: 0, top: 0, right: map[0].length - 1, bottom: map.length - 1 });
  for (const { values } of agents) {
    for (const doing of values) if (doing) for (const at of doing.path) include(doing.place, at[0], at[1]);
  }
  for (const { values } of things) for (const look of values) if (look) include(look.place, look.at[0], look.at[1]);
  if (places.size === 0) include(MAIN, 0, 0);
  return places;
}
