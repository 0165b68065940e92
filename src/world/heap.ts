/** Its position in the heap that holds it, or -1. */
export interface Slotted {
  slot: number;
}

/** A binary heap whose items can be taken out from anywhere, which the npm heaps do not offer. */
export class Heap<Item extends Slotted> {
  readonly items: Item[] = [];

  constructor(private readonly before: (a: Item, b: Item) => boolean) {}

  get size(): number {
    return this.items.length;
  }

  peek(): Item | undefined {
    return this.items[0];
  }

  push(item: Item): void {
    this.items.push(item);
    this.rise(item, this.items.length - 1);
  }

  pop(): Item | undefined {
    const top = this.peek();
    if (top) this.remove(top);
    return top;
  }

  remove(item: Item): void {
    const { items, before } = this;
    const last = items.pop() as Item;
    let slot = item.slot;
    item.slot = -1;
    if (last === item) return;
    for (let child = 2 * slot + 1; child < items.length; child = 2 * slot + 1) {
      if (child + 1 < items.length && before(items[child + 1], items[child])) child++;
      items[slot] = items[child];
      items[slot].slot = slot;
      slot = child;
    }
    this.rise(last, slot);
  }

  /** The first item that passes, at a cost that follows the number skipped. */
  first(passes: (item: Item) => boolean, slot = 0): Item | undefined {
    if (slot >= this.items.length) return undefined;
    if (passes(this.items[slot])) return this.items[slot];
    const left = this.first(passes, 2 * slot + 1);
    const right = this.first(passes, 2 * slot + 2);
    return left && right && this.before(right, left) ? right : (left ?? right);
  }

  /** The first `count` items, in order. */
  top(count: number): Item[] {
    const found: Item[] = [];
    while (found.length < count && this.size > 0) found.push(this.pop() as Item);
    for (const item of found) this.push(item);
    return found;
  }

  private rise(item: Item, from: number): void {
    const { items, before } = this;
    let slot = from;
    while (slot > 0 && before(item, items[(slot - 1) >> 1])) {
      items[slot] = items[(slot - 1) >> 1];
      items[slot].slot = slot;
      slot = (slot - 1) >> 1;
    }
    items[slot] = item;
    item.slot = slot;
  }
}
