import type { Point } from '../../../model/space';
import type { Surface } from '../canvas';
import { clamp } from '../dom';
import type { Camera } from './camera';
import type { AgentFigure, Scene, ThingFigure } from './scene';

const SHAPES = ['site', 'element', 'node', 'stack'] as const;
const SMALLEST_DETAILED_SHAPE = 3;
/** Far out, things are drawn larger than life, for as long as they cover no more of the canvas than this. */
const MOST_COVER = 0.06;
const LARGEST_EXAGGERATED_TILE = 14;

/** The pixels across that a figure's tile is drawn at. */
export function figureSize({ width, height }: Surface, { scale }: Camera, { things }: Scene): number {
  return Math.max(scale, Math.min(LARGEST_EXAGGERATED_TILE, Math.sqrt((width * height * MOST_COVER) / things.length)));
}

export function agentRadius(size: number): number {
  return clamp(size * 0.8, 2.5, clamp(size * 0.3, 5.5, 11));
}

function drawThing({ pen }: Surface, camera: Camera, { look: { shape, at } }: ThingFigure, size: number): void {
  const [x, y] = [camera.across(at[0]), camera.down(at[1])];
  const half = shape === 'stack' ? clamp(size * 0.22, 0.6, 7) : size * 0.4;
  // Tens of thousands of specks are far quicker as plain rectangles.
  if (half < SMALLEST_DETAILED_SHAPE) {
    pen.fillRect(x - half, y - half, 2 * half, 2 * half);
    return;
  }
  pen.beginPath();
  if (shape === 'node') {
    pen.moveTo(x, y - half);
    pen.lineTo(x + half, y + half * 0.8);
    pen.lineTo(x - half, y + half * 0.8);
  } else pen.roundRect(x - half, y - half, 2 * half, 2 * half, half / 4);
  if (shape === 'site') pen.stroke();
  else pen.fill();
}

function drawWay({ pen, colour }: Surface, camera: Camera, { way }: AgentFigure): void {
  pen.beginPath();
  for (const { x, y } of way) pen.lineTo(camera.across(x), camera.down(y));
  pen.strokeStyle = colour('going');
  pen.stroke();
}

function drawAgent({ pen, colour }: Surface, camera: Camera, { doing, way: [at] }: AgentFigure, size: number): void {
  pen.beginPath();
  pen.arc(camera.across(at.x), camera.down(at.y), agentRadius(size), 0, 2 * Math.PI);
  pen.fillStyle = colour(doing.state);
  pen.strokeStyle = colour('text');
  pen.fill();
  pen.stroke();
}

export function drawFigures(surface: Surface, camera: Camera, { agents, things }: Scene, size: number): void {
  const { pen, colour } = surface;
  pen.lineWidth = clamp(size / 8, 0.3, 1.5);
  pen.setLineDash([4, 3]);
  for (const shape of SHAPES) {
    pen.fillStyle = pen.strokeStyle = colour(shape);
    for (const thing of things) if (thing.look.shape === shape) drawThing(surface, camera, thing, size);
  }
  for (const agent of agents) if (agent.way.length > 1) drawWay(surface, camera, agent);
  pen.setLineDash([]);
  for (const agent of agents) drawAgent(surface, camera, agent, size);
}

export function drawMark({ pen, colour }: Surface, camera: Camera, { x, y }: Point): void {
  pen.beginPath();
  pen.arc(camera.across(x), camera.down(y), Math.max(11, camera.scale * 0.56), 0, 2 * Math.PI);
  pen.lineWidth = 2.5;
  pen.strokeStyle = colour('accent');
  pen.stroke();
}
