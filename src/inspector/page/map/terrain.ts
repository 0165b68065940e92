import type { Recording } from '../../recording';
import { indexAt } from '../../track';
import { penOf, type Surface } from '../canvas';
import { element } from '../dom';
import { colour } from '../theme';
import type { Camera } from './camera';

const SMALLEST_RULED_TILE = 14;

/** The map's closed cells, kept as a picture with a pixel for each, so that a frame costs the same at any size. */
export class Terrain {
  private readonly picture: HTMLCanvasElement;
  private readonly pen: CanvasRenderingContext2D;
  private applied = 0;
  private ink = '';

  constructor(private readonly recording: Recording) {
    const { map } = recording;
    this.picture = element('canvas', { width: map[0].length, height: map.length });
    this.pen = penOf(this.picture);
  }

  draw({ pen }: Surface, camera: Camera, time: number): void {
    if (colour('closed') !== this.ink) this.startAgain(colour('closed'));
    this.windTo(time);
    const { width, height } = this.picture;
    const box = [camera.across(-0.5), camera.down(-0.5), width * camera.scale, height * camera.scale] as const;
    pen.fillStyle = colour('panel');
    pen.fillRect(...box);
    pen.imageSmoothingEnabled = camera.scale < 1;
    pen.drawImage(this.picture, ...box);
    pen.strokeStyle = colour('closed');
    pen.strokeRect(...box);
  }

  private startAgain(ink: string): void {
    this.pen.reset();
    this.pen.fillStyle = this.ink = ink;
    this.applied = 0;
    for (const [y, row] of this.recording.map.entries()) {
      for (const run of row.matchAll(/#+/g)) this.pen.fillRect(run.index, y, run[0].length, 1);
    }
  }

  // Each change flips its cell, so going back is flipping it again.
  private windTo(time: number): void {
    const wanted = indexAt(this.recording.cells.times, time) + 1;
    while (this.applied < wanted) this.flip(this.applied++, true);
    while (this.applied > wanted) this.flip(--this.applied, false);
  }

  private flip(index: number, forward: boolean): void {
    const { at, open } = this.recording.cells.values[index];
    if (open === forward) this.pen.clearRect(at[0], at[1], 1, 1);
    else this.pen.fillRect(at[0], at[1], 1, 1);
  }
}

/** Lines between the tiles, once they are large enough to count. */
export function drawRules({ pen, width, height }: Surface, camera: Camera): void {
  const { scale } = camera;
  if (scale < SMALLEST_RULED_TILE) return;
  pen.fillStyle = colour('rule');
  for (let x = camera.across(-0.5) % scale; x < width; x += scale) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = camera.down(-0.5) % scale; y < height; y += scale) pen.fillRect(0, Math.round(y), width, 1);
}
