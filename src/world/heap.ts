import { shorten } from '../model/lists';

/** Its position in the heap that holds it, or -1. */
export interface Slotted {
  slot: number;
}

/**
 * A binary heap whose items can be taken out from anywhere, which the npm heaps do not offer. Each is ordered by two
 * numbers, lower first, which are kept side by side so that sifting need not visit the items.
 */
export class Heap<Item extends Slotted> {
  readonly items: Item[] = [];
  private readonly keys: number[] = [];

  /** `wins` orders items whose numbers are both equal. */
  constructor(private readonly wins: (a: Item, b: Item) => boolean) {}

  get size(): number {
    return this.items.length;
  }

  /** The first item's first number, or Infinity. */
  get least(): number {
    return this.keys.length > 0 ? this.keys[0] : Infinity;
  }

  peek(): Item | undefined {
    return this.items.length > 0 ? this.items[0] : undefined;
  }

  push(item: Item, major: number, minor: number): void {
    item.slot = this.items.push(item) - 1;
    this.keys.push(major, minor);
    this.rise(item.slot);
  }

  pop(): Item | undefined {
    const top = this.peek();
    if (top) this.remove(top);
    return top;
  }

  remove(item: Item): void {
    const { items, keys } = this;
    const last = items.length - 1;
    let hole = item.slot;
    // The last item belongs near the bottom, so the hole is sunk all the way first.
    for (let child = 2 * hole + 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && this.isBefore(child + 1, child)) child++;
      this.move(child, hole);
      hole = child;
    }
    this.move(last, hole);
    items.pop();
    keys.pop();
    keys.pop();
    item.slot = -1;
    if (hole < last) this.rise(hole);
  }

  clear(): void {
    shorten(this.items, 0);
    shorten(this.keys, 0);
  }

  /** The first item that passes, at a cost that follows the number skipped. */
  first(passes: (item: Item) => boolean, slot = 0): Item | undefined {
    if (slot >= this.items.length) return undefined;
    if (passes(this.items[slot])) return this.items[slot];
    const left = this.first(passes, 2 * slot + 1);
    const right = this.first(passes, 2 * slot + 2);
    return left && right && this.isBefore(right.slot, left.slot) ? right : (left ?? right);
  }

  /** The first `count` items, in order. */
  top(count: number): Item[] {
    const found: [Item, number, number][] = [];
    while (found.length < count && this.size > 0) {
      const [major, minor] = this.keys;
      found.push([this.pop() as Item, major, minor]);
    }
    for (const entry of found) this.push(...entry);
    return found.map(([item]) => item);
  }

  private isBefore(a: number, b: number): boolean {
    const { keys, items } = this;
    if (keys[2 * a] !== keys[2 * b]) return keys[2 * a] < keys[2 * b];
    return keys[2 * a + 1] !== keys[2 * b + 1] ? keys[2 * a + 1] < keys[2 * b + 1] : this.wins(items[a], items[b]);
  }

  private move(from: number, to: number): void {
    const { items, keys } = this;
    items[to] = items[from];
    items[to].slot = to;
    keys[2 * to] = keys[2 * from];
    keys[2 * to + 1] = keys[2 * from + 1];
  }

  private rise(from: number): void {
    const { items, keys } = this;
    for (let slot = from; slot > 0 && this.isBefore(slot, (slot - 1) >> 1); slot = (slot - 1) >> 1) {
      const parent = (slot - 1) >> 1;
      const item = items[slot];
      const major = keys[2 * slot];
      const minor = keys[2 * slot + 1];
      this.move(parent, slot);
      items[parent] = item;
      item.slot = parent;
      keys[2 * parent] = major;
      keys[2 * parent + 1] = minor;
    }
  }
}
