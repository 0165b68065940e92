import { clamp } from '../dom';
import type { Bounds } from './places';

const MARGIN = 36;
const LARGEST_FITTED_TILE = 64;
const LARGEST_TILE = 160;

/** Turns a place's coordinates into a canvas's. It starts with the whole place in sight. */
export class Camera {
  private width = 1;
  private height = 1;
  private magnification = 1;
  private x = 0;
  private y = 0;
  /** Pixels to a tile. */
  scale = 1;

  constructor(private readonly bounds: Bounds) {
    this.fit();
  }

  private get fittedScale(): number {
    const { left, top, right, bottom } = this.bounds;
    const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN);
    return Math.min(LARGEST_FITTED_TILE, room(this.width) / (right - left + 1), room(this.height) / (bottom - top + 1));
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    this.scale = this.fittedScale * this.magnification;
  }

  fit(): void {
    const { left, top, right, bottom } = this.bounds;
    this.magnification = 1;
    this.centreOn((left + right) / 2, (top + bottom) / 2);
  }

  centreOn(x: number, y: number): void {
    const { left, top, right, bottom } = this.bounds;
    [this.x, this.y] = [clamp(x, left, right), clamp(y, top, bottom)];
  }

  pan(across: number, down: number): void {
    this.centreOn(this.x + across / this.scale, this.y + down / this.scale);
  }

  /** What is at that point of the canvas stays there. */
  zoom(factor: number, across = this.width / 2, down = this.height / 2): void {
    const [fromCentreX, fromCentreY] = [across - this.width / 2, down - this.height / 2];
    const before = this.magnification;
    this.magnification = clamp(before * factor, 1, LARGEST_TILE / this.fittedScale);
    const shift = 1 - before / this.magnification;
    this.pan(fromCentreX * shift, fromCentreY * shift);
    this.resize(this.width, this.height);
  }

  across(x: number): number {
    return (x - this.x) * this.scale + this.width / 2;
  }

  down(y: number): number {
    return (y - this.y) * this.scale + this.height / 2;
  }

  sees(x: number, y: number, slack = this.scale): boolean {
    const across = this.across(x);
    const down = this.down(y);
    return across > -slack && across < this.width + slack && down > -slack && down < this.height + slack;
  }
}
