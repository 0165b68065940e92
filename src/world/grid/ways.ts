import type { Cells } from './cells';
import { JumpSearch } from './jump-search';

interface Way {
  readonly from: number;
  readonly to: number;
  readonly corners: readonly number[];
  readonly cost: number;
  /** The count of changes to the map when it was found, and when it was last known to be shortest. */
  readonly found: number;
  checked: number;
}

const MOST_WAYS = 65536;
/** A way is dropped once checking it against newly opened cells would cost as much as a search. */
const MOST_OPENINGS = 256;

/** Shortest ways between connected cells, remembered until the map changes near them. */
export class Ways {
  private readonly search: JumpSearch;
  /** Each pair of cells has one slot, and a newer way takes it over. */
  private readonly slots: (Way | undefined)[];
  private changes = 0;
  /** The latest last. */
  private readonly openings: { readonly cell: number; readonly change: number }[] = [];

  constructor(private readonly cells: Cells) {
    this.search = new JumpSearch(cells);
    this.slots = new Array(Math.min(MOST_WAYS, 4 * cells.slowness.length));
  }

  changed(cell: number): void {
    this.search.runs.update(cell);
    this.changes++;
    if (!this.cells.slowness[cell]) return;
    if (this.openings.push({ cell, change: this.changes }) > MOST_OPENINGS) this.openings.shift();
  }

  cost(from: number, to: number): number {
    return this.between(Math.min(from, to), Math.max(from, to), false).cost;
  }

  corners(from: number, to: number): readonly number[] {
    // An older way may still be as short, but a map without that history could choose another.
    const { corners } = this.between(Math.min(from, to), Math.max(from, to), true);
    return from < to ? corners : [...corners].reverse();
  }

  private between(from: number, to: number, fresh: boolean): Way {
    const slot = (Math.imul(Math.imul(from, 0x9e3779b1) ^ to, 0x85ebca6b) >>> 8) % this.slots.length;
    const known = this.slots[slot];
    if (known?.from === from && known.to === to && (fresh ? known.found === this.changes : this.holds(known))) {
      return known;
    }
    const corners = this.unobstructed(from, to) ?? this.unobstructed(to, from)?.reverse() ?? this.search.find(from, to);
    const way = { from, to, corners, cost: this.cells.walk(corners), found: this.changes, checked: this.changes };
    this.slots[slot] = way;
    return way;
  }

  /** The way that goes diagonally and then straight, if it is clear and all on plain ground. */
  private unobstructed(from: number, to: number): number[] | undefined {
    const { cells } = this;
    const across = cells.x(to) - cells.x(from);
    const down = cells.y(to) - cells.y(from);
    const diagonals = Math.min(Math.abs(across), Math.abs(down));
    const corners = [from, from + diagonals * (Math.sign(across) + Math.sign(down) * cells.stride), to];
    return cells.walk(corners) === cells.octile(from, to) ? corners : undefined;
  }

  /** Closing a cell shortens nothing, so a way that is still clear can only be beaten by way of an opened cell. */
  private holds(way: Way): boolean {
    const { cells, openings } = this;
    if (way.checked === this.changes) return true;
    for (let index = openings.length - 1; index >= 0 && openings[index].change > way.checked; index--) {
      const { cell } = openings[index];
      // A way that only passes the cell's corner saves less than 1 on going through it.
      const mayShorten = cells.octile(way.from, cell) + cells.octile(cell, way.to) - 1 < way.cost;
      if (mayShorten || openings.length - index === MOST_OPENINGS) return false;
    }
    way.checked = this.changes;
    return cells.walk(way.corners) === way.cost;
  }
}
