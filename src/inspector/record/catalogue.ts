/** Numbers plain values, so that a page holds each one once however many jobs share it. */
export class Catalogue<Value> {
  readonly values: Value[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(value: Value): number {
    const key = JSON.stringify(value);
    const index = this.indexes.get(key) ?? this.values.push(value) - 1;
    this.indexes.set(key, index);
    return index;
  }
}
