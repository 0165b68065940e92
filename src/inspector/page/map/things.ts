import type { Look } from '../../recording';
import type { Surface } from '../canvas';
import { clamp } from '../dom';
import { colour } from '../theme';
import type { Camera } from './camera';
import type { Scene } from './scene';
import type { Specks } from './specks';

/** From the bottom layer up. */
export const SHAPES: readonly Look['shape'][] = ['site', 'element', 'node', 'stack'];

const SMALLEST_DETAILED_SIDE = 6;
/** Far out, things are drawn larger than life, for as long as they cover no more of the canvas than this. */
const MOST_COVER = 0.06;
const LARGEST_EXAGGERATED_TILE = 14;

/** The pixels across that a figure's tile is drawn at. */
export function figureSize({ width, height }: Surface, { scale }: Camera, { things }: Scene): number {
  return Math.max(scale, Math.min(LARGEST_EXAGGERATED_TILE, Math.sqrt((width * height * MOST_COVER) / things.length)));
}

export function outlineWidth(size: number): number {
  return clamp(size / 8, 0.3, 1.5);
}

function drawShape({ pen }: Surface, shape: Look['shape'], x: number, y: number, side: number): void {
  const half = side / 2;
  pen.beginPath();
  if (shape === 'node') {
    pen.moveTo(x, y - half);
    pen.lineTo(x + half, y + half * 0.8);
    pen.lineTo(x - half, y + half * 0.8);
  } else pen.roundRect(x - half, y - half, side, side, side / 8);
  if (shape === 'site') pen.stroke();
  else pen.fill();
}

export function drawThings(surface: Surface, camera: Camera, { things }: Scene, size: number, specks: Specks): void {
  const { pen } = surface;
  const sideOf = (shape: Look['shape']): number => (shape === 'stack' ? clamp(size * 0.44, 1.2, 14) : size * 0.8);
  // Stacks are the first to become specks, and they lie on top.
  const hasSpecks = sideOf('stack') < SMALLEST_DETAILED_SIDE;
  if (hasSpecks) specks.clear(surface);
  pen.lineWidth = outlineWidth(size);
  pen.setLineDash([4, 3]);
  for (const shape of SHAPES) {
    const [side, ink] = [sideOf(shape), specks.inkOf(shape)];
    pen.fillStyle = pen.strokeStyle = colour(shape);
    for (const thing of things) {
      if (thing.shape !== shape) continue;
      if (side < SMALLEST_DETAILED_SIDE) specks.add(camera.across(thing.x), camera.down(thing.y), side, ink);
      else drawShape(surface, shape, camera.across(thing.x), camera.down(thing.y), side);
    }
  }
  pen.setLineDash([]);
  if (hasSpecks) specks.drawOn(surface);
}
