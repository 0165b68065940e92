import { NOTHING, plus } from '../../model/lists';
import type { Cells } from './cells';

/** Labels for the connected parts of a map. Corners cannot be cut, so cells connect by their sides alone. */
export class Regions {
  /** 0 for a closed cell. */
  readonly labels: Int32Array;
  private readonly sizes = new Map<number, number>();
  private lastLabel = 0;
  private readonly seen: Float64Array;
  private floods = 0;
  /** A build asks about its cell several times over. This holds until the map changes. */
  private asked = 0;
  private answer: readonly number[][] = NOTHING;

  constructor(private readonly cells: Cells) {
    this.labels = new Int32Array(cells.slowness.length);
    this.seen = new Float64Array(cells.slowness.length);
    cells.slowness.forEach((open, cell) => {
      if (open && !this.labels[cell]) this.label(this.flood(cell, 0), ++this.lastLabel);
    });
  }

  /** Call while the cell is still closed. The regions around it join the largest of them. */
  open(cell: number): void {
    const sides = [...this.cells.openSides(cell)].sort((a, b) => this.sizeAround(b) - this.sizeAround(a));
    const label = sides.length > 0 ? this.labels[sides[0]] : ++this.lastLabel;
    for (const side of sides) if (this.labels[side] !== label) this.label(this.flood(side, cell), label);
    this.label([cell], label);
  }

  /** Call while the cell is still open. */
  close(cell: number): void {
    for (const part of this.cutOffBy(cell)) this.label(part, ++this.lastLabel);
    this.label([cell], 0);
  }

  /** The parts that closing this open cell would leave, but for the largest. */
  cutOffBy(cell: number): readonly number[][] {
    if (cell !== this.asked) this.answer = this.split(cell);
    this.asked = cell;
    return this.answer;
  }

  private split(cell: number): number[][] {
    const parts: number[][] = [];
    let sides = this.separateSides(cell);
    let rest = this.sizeAround(cell) - 1;
    // Sides take turns at ever larger floods until all but one have met or run out, so the largest is never filled.
    for (let limit = 8; sides.length > 1; limit *= 1.5) {
      const [side, ...others] = sides;
      const part = this.flood(side, cell, limit);
      sides = others.filter((other) => this.seen[other] !== this.floods);
      if (part.length < limit) {
        parts.push(part);
        rest -= part.length;
      } else sides = plus(sides, side);
    }
    if (sides.length > 0 && parts.every((part) => part.length <= rest)) return parts;
    parts.push(...sides.map((side) => this.flood(side, cell)));
    return parts.sort((a, b) => b.length - a.length).slice(1);
  }

  /** One side for each run of open cells around this one. A single run means that closing it splits nothing. */
  private separateSides(cell: number): readonly number[] {
    const { sides, slowness } = this.cells;
    let separate: readonly number[] = NOTHING;
    for (let index = 0; index < 4; index++) {
      const side = sides[index];
      const next = cell + sides[(index + 1) & 3];
      if (slowness[cell + side] && !(slowness[next] && slowness[next + side])) separate = plus(separate, cell + side);
    }
    return separate;
  }

  private flood(start: number, avoided: number, limit = Infinity): number[] {
    const { seen } = this;
    const { sides, slowness } = this.cells;
    const stamp = ++this.floods;
    const found = [start];
    seen[start] = seen[avoided] = stamp;
    for (let index = 0; index < found.length && found.length < limit; index++) {
      for (const side of sides) {
        const next = found[index] + side;
        if (!slowness[next] || seen[next] === stamp) continue;
        seen[next] = stamp;
        found.push(next);
      }
    }
    return found;
  }

  sizeAround(cell: number): number {
    return this.sizes.get(this.labels[cell]) ?? 0;
  }

  /** The cells of `part` share one label beforehand. */
  private label(part: readonly number[], label: number): void {
    this.asked = 0;
    this.resize(part[0], -part.length);
    for (const cell of part) this.labels[cell] = label;
    this.resize(part[0], part.length);
  }

  private resize(cell: number, change: number): void {
    const label = this.labels[cell];
    const size = this.sizeAround(cell) + change;
    if (label && size) this.sizes.set(label, size);
    else this.sizes.delete(label);
  }
}
