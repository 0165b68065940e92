import type { Position } from '../../model/definitions';
import type { EntityView, StackView } from '../../model/views';

const OWN_TILE = [[0, 0]];
const TILE_AND_SIDES = [...OWN_TILE, [1, 0], [-1, 0], [0, 1], [0, -1]];

function tileOf([x, y]: Position, across = 0, down = 0): string {
  return `${Math.round(x + across)},${Math.round(y + down)}`;
}

/** The loose stacks as they were last read, by tile. */
export class Ground {
  private readonly stacks = new Map<string, StackView>();
  private readonly tiles = new Map<string, Set<string>>();
  private readonly reach: number[][];

  constructor(hasMap: boolean) {
    // On a map, a stack in a closed cell is picked from a side.
    this.reach = hasMap ? TILE_AND_SIDES : OWN_TILE;
  }

  unitsIn(id: string): number {
    return this.stacks.get(id)?.quantity ?? 0;
  }

  note(id: string, view: EntityView | undefined): void {
    const before = this.stacks.get(id);
    const now = view?.type === 'stack' && view.holder === null ? view : undefined;
    if (now) this.stacks.set(id, now);
    else this.stacks.delete(id);
    const [from, to] = [before && tileOf(before.at), now && tileOf(now.at)];
    if (from === to) return;
    if (from) this.tiles.get(from)?.delete(id);
    if (to) this.tiles.set(to, (this.tiles.get(to) ?? new Set<string>()).add(id));
  }

  /** The ids of the stacks that can be handled from there. */
  *near(at: Position, item?: string): Iterable<string> {
    for (const [across, down] of this.reach) {
      for (const id of this.tiles.get(tileOf(at, across, down)) ?? []) {
        if (item === undefined || item === this.stacks.get(id)?.item) yield id;
      }
    }
  }
}
