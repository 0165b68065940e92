import { shorten } from '../model/lists';

/** Its position among the `items` of the heap that holds it, or -1. */
export interface Slotted {
  slot: number;
}

/**
 * A binary heap whose items can be taken out from anywhere, which the npm heaps do not offer. Each is ordered by two
 * numbers, lower first. Only numbers are sifted, since visiting the items would cost a cache miss at each level.
 */
export class Heap<Item extends Slotted> {
  /** In no order. */
  readonly items: Item[] = [];
  /** The heap itself: each node's two numbers and its item's slot. */
  private readonly nodes: number[] = [];
  /** By slot, where its node starts. */
  private readonly starts: number[] = [];

  /** `wins` orders items whose numbers are both equal. */
  constructor(private readonly wins: (a: Item, b: Item) => boolean) {}

  get size(): number {
    return this.items.length;
  }

  /** The first item's first number, or Infinity. */
  get least(): number {
    return this.nodes.length > 0 ? this.nodes[0] : Infinity;
  }

  peek(): Item | undefined {
    return this.nodes.length > 0 ? this.itemAt(0) : undefined;
  }

  push(item: Item, major: number, minor: number): void {
    const start = this.nodes.length;
    item.slot = this.items.push(item) - 1;
    this.nodes.push(major, minor, item.slot);
    this.starts.push(start);
    this.rise(start);
  }

  pop(): Item | undefined {
    const top = this.peek();
    if (top) this.remove(top);
    return top;
  }

  remove(item: Item): void {
    const { items, nodes, starts } = this;
    const { slot } = item;
    const last = nodes.length - 3;
    let hole = starts[slot];
    // The last node belongs near the bottom, so the hole is sunk all the way first.
    for (let child = 2 * hole + 3; child < last; child = 2 * hole + 3) {
      if (child + 3 < last) child += 3 * +this.isBefore(child + 3, child);
      this.move(child, hole);
      hole = child;
    }
    this.move(last, hole);
    shorten(nodes, last);
    if (hole < last) this.rise(hole);
    const newest = items.pop() as Item;
    const start = starts.pop() as number;
    item.slot = -1;
    if (newest === item) return;
    items[slot] = newest;
    starts[slot] = start;
    nodes[start + 2] = newest.slot = slot;
  }

  clear(): void {
    shorten(this.items, 0);
    shorten(this.nodes, 0);
    shorten(this.starts, 0);
  }

  /** The first item that passes, at a cost that follows the number skipped. */
  first(passes: (item: Item) => boolean, start = 0): Item | undefined {
    if (start >= this.nodes.length) return undefined;
    if (passes(this.itemAt(start))) return this.itemAt(start);
    const left = this.first(passes, 2 * start + 3);
    const right = this.first(passes, 2 * start + 6);
    return left && right && this.isBefore(this.starts[right.slot], this.starts[left.slot]) ? right : (left ?? right);
  }

  /** The first `count` items, in order. */
  top(count: number): Item[] {
    const found: [Item, number, number][] = [];
    while (found.length < count && this.size > 0) {
      const [major, minor] = this.nodes;
      found.push([this.pop() as Item, major, minor]);
    }
    for (const entry of found) this.push(...entry);
    return found.map(([item]) => item);
  }

  private itemAt(start: number): Item {
    return this.items[this.nodes[start + 2]];
  }

  private isBefore(a: number, b: number): boolean {
    const { nodes } = this;
    if (nodes[a] !== nodes[b]) return nodes[a] < nodes[b];
    return nodes[a + 1] !== nodes[b + 1] ? nodes[a + 1] < nodes[b + 1] : this.wins(this.itemAt(a), this.itemAt(b));
  }

  private move(from: number, to: number): void {
    const { nodes } = this;
    this.write(to, nodes[from], nodes[from + 1], nodes[from + 2]);
  }

  private write(start: number, major: number, minor: number, slot: number): void {
    const { nodes } = this;
    nodes[start] = major;
    nodes[start + 1] = minor;
    nodes[start + 2] = slot;
    this.starts[slot | 0] = start;
  }

  private rise(from: number): void {
    const { nodes } = this;
    for (let start = from; start > 0; ) {
      const parent = 3 * (((start - 3) / 6) | 0);
      if (!this.isBefore(start, parent)) return;
      const major = nodes[start];
      const minor = nodes[start + 1];
      const slot = nodes[start + 2];
      this.move(parent, start);
      this.write(parent, major, minor, slot);
      start = parent;
    }
  }
}
