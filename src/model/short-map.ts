const MOST_SCANNED = 16;

/** A map that is quick to make and to fill with a few entries, as each plan needs several. Nothing is ever removed. */
export class ShortMap<Key, Value> implements Iterable<[Key, Value]> {
  /** Each key, followed by its value. */
  private cells: (Key | Value)[] | undefined = undefined;
  private positions: Map<Key, number> | undefined = undefined;

  get size(): number {
    return this.cells ? this.cells.length >> 1 : 0;
  }

  has(key: Key): boolean {
    return this.find(key) >= 0;
  }

  get(key: Key): Value | undefined {
    const at = this.find(key);
    return at < 0 ? undefined : this.valueAt(at);
  }

  set(key: Key, value: Value): this {
    const { cells } = this;
    const at = this.find(key);
    if (!cells) this.cells = [key, value];
    else if (at >= 0) cells[2 * at + 1] = value;
    else {
      if (this.size === MOST_SCANNED) this.positions = new Map(Array.from(this, ([each], index) => [each, index]));
      this.positions?.set(key, this.size);
      cells.push(key, value);
    }
    return this;
  }

  /** By the order of entry. */
  keyAt(index: number): Key {
    return (this.cells as Key[])[2 * index];
  }

  valueAt(index: number): Value {
    return (this.cells as Value[])[2 * index + 1];
  }

  *[Symbol.iterator](): Iterator<[Key, Value]> {
    for (let index = 0; index < this.size; index++) yield [this.keyAt(index), this.valueAt(index)];
  }

  private find(key: Key): number {
    const { cells, positions } = this;
    if (positions) return positions.get(key) ?? -1;
    if (cells) for (let at = 0; at < cells.length; at += 2) if (cells[at] === key) return at >> 1;
    return -1;
  }
}
