import { seeded, shuffle } from './seeded';

export const TABLE = -1;
export const HAND = -2;

export interface Blocks {
  /** What each block stands on. */
  on: number[];
  clear: boolean[];
}

export interface BlocksProblem extends Blocks {
  goal: number[];
}

export type Move = readonly [block: number, destination: number];

export function blocksProblem(count: number): BlocksProblem {
  const random = seeded(count);
  const towers = (): number[] => {
    const order = shuffle([...Array(count).keys()], random);
    const on: number[] = Array(count).fill(TABLE);
    for (let index = 1; index < count; index++) if (random() > 0.2) on[order[index]] = order[index - 1];
    return on;
  };
  const on = towers();
  return { on, goal: towers(), clear: on.map((_, block) => !on.includes(block)) };
}

/** The Gupta-Nau strategy, which every planner in the race calls. Null when done. */
export function nextMove(on: readonly number[], clear: readonly boolean[], goal: readonly number[]): Move | null {
  const settled = (top: number): boolean => {
    for (let block = top; block !== TABLE; block = on[block]) if (on[block] !== goal[block]) return false;
    return true;
  };
  let inTheWay: Move | null = null;
  for (let block = 0; block < on.length; block++) {
    if (!clear[block] || settled(block)) continue;
    const to = goal[block];
    if (to === TABLE || (clear[to] && settled(to))) return [block, to];
    if (!inTheWay && on[block] !== TABLE) inTheWay = [block, TABLE];
  }
  return inTheWay;
}

/** Changes the blocks in place. */
export function place({ on, clear }: Blocks, block: number, to: number): void {
  if (on[block] >= 0) clear[on[block]] = true;
  if (to >= 0) clear[to] = false;
  on[block] = to;
  clear[block] = to !== HAND;
}
