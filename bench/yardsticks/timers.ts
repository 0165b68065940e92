/** A binary heap, soonest first. */
export class Timers<Item extends { due: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    const { items } = this;
    let hole = items.length;
    for (; hole > 0 && items[(hole - 1) >> 1].due > item.due; hole = (hole - 1) >> 1)
      items[hole] = items[(hole - 1) >> 1];
    items[hole] = item;
  }

  pop(): Item {
    const { items } = this;
    const top = items[0];
    const last = items.pop();
    if (!last || items.length === 0) return top;
    let hole = 0;
    for (let child = 1; child < items.length; hole = child, child = 2 * hole + 1) {
      if (child + 1 < items.length && items[child + 1].due < items[child].due) child++;
      if (items[child].due >= last.due) break;
      items[hole] = items[child];
    }
    items[hole] = last;
    return top;
  }
}
