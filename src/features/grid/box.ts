import { type Point, pointAt } from '../../model/space';

/** A rectangle of cells, its edges included. */
export class Box {
  left: number;
  right: number;
  top: number;
  bottom: number;

  constructor({ x, y }: Point) {
    this.left = this.right = Math.round(x) | 0;
    this.top = this.bottom = Math.round(y) | 0;
  }

  /** Grows to take in the cell of a point. */
  cover({ x, y }: Point): this {
    this.left = Math.min(this.left, Math.round(x) | 0);
    this.right = Math.max(this.right, Math.round(x) | 0);
    this.top = Math.min(this.top, Math.round(y) | 0);
    this.bottom = Math.max(this.bottom, Math.round(y) | 0);
    return this;
  }

  /** A copy that is one cell larger all round. */
  widened(): Box {
    return new Box(pointAt(this.left - 1, this.top - 1)).cover(pointAt(this.right + 1, this.bottom + 1));
  }

  has({ x, y }: Point): boolean {
    return x >= this.left - 0.5 && x < this.right + 0.5 && y >= this.top - 0.5 && y < this.bottom + 0.5;
  }

  meets(other: Box): boolean {
    return this.left <= other.right && other.left <= this.right && this.top <= other.bottom && other.top <= this.bottom;
  }
}
