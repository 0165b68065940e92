/**
 * A binary heap of cells, least estimate first. It holds plain numbers, so a search allocates nothing.
 * A newcomer goes ahead of its equals, so that a search follows one of many equally good ways to its end.
 */
export class Frontier {
  size = 0;
  readonly cells: number[] = [];
  readonly estimates: number[] = [];

  push(cell: number, estimate: number): void {
    this.rise(this.size++, cell, estimate);
  }

  pop(): number {
    const { cells, estimates } = this;
    const first = cells[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; hole = child, child = 2 * hole + 1) {
      child += +(estimates[child + 1] < estimates[child]);
      cells[hole] = cells[child];
      estimates[hole] = estimates[child];
    }
    if (hole < last) this.rise(hole, cells[last], estimates[last]);
    return first;
  }

  private rise(from: number, cell: number, estimate: number): void {
    const { cells, estimates } = this;
    let hole = from;
    for (let parent = (hole - 1) >> 1; hole > 0 && estimates[parent] >= estimate; parent = (hole - 1) >> 1) {
      cells[hole] = cells[parent];
      estimates[hole] = estimates[parent];
      hole = parent;
    }
    cells[hole] = cell;
    estimates[hole] = estimate;
  }
}
