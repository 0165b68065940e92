import type { Point } from '../../../model/space';
import type { Surface } from '../canvas';
import { clamp } from '../dom';
import type { Camera } from './camera';
import type { AgentFigure, Scene, ThingFigure } from './scene';

const SHAPES = ['site', 'element', 'node', 'stack'] as const;
const SMALLEST_DETAILED_TILE = 8;

export function agentRadius({ scale }: Camera): number {
  return clamp(scale * 0.3, scale < 2 ? 2.5 : 4.5, 11);
}

function drawThing({ pen }: Surface, camera: Camera, { look: { shape, at } }: ThingFigure): void {
  const [x, y] = [camera.across(at[0]), camera.down(at[1])];
  const half = shape === 'stack' ? clamp(camera.scale * 0.16, 0.6, 7) : Math.max(1, camera.scale * 0.4);
  // Tens of thousands of specks are far quicker as plain rectangles.
  if (camera.scale < SMALLEST_DETAILED_TILE) {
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

function drawAgent({ pen, colour }: Surface, camera: Camera, { doing, way: [at] }: AgentFigure): void {
  pen.beginPath();
  pen.arc(camera.across(at.x), camera.down(at.y), agentRadius(camera), 0, 2 * Math.PI);
  pen.fillStyle = colour(doing.state);
  pen.strokeStyle = colour('text');
  pen.fill();
  pen.stroke();
}

export function drawFigures(surface: Surface, camera: Camera, { agents, things }: Scene): void {
  const { pen, colour } = surface;
  pen.lineWidth = camera.scale < SMALLEST_DETAILED_TILE ? 0.75 : 1.5;
  pen.setLineDash([4, 3]);
  for (const shape of SHAPES) {
    pen.fillStyle = pen.strokeStyle = colour(shape);
    for (const thing of things) if (thing.look.shape === shape) drawThing(surface, camera, thing);
  }
  for (const agent of agents) if (agent.way.length > 1) drawWay(surface, camera, agent);
  pen.setLineDash([]);
  for (const agent of agents) drawAgent(surface, camera, agent);
}

export function drawMark({ pen, colour }: Surface, camera: Camera, { x, y }: Point): void {
  pen.beginPath();
  pen.arc(camera.across(x), camera.down(y), Math.max(11, camera.scale * 0.62), 0, 2 * Math.PI);
  pen.lineWidth = 2.5;
  pen.strokeStyle = colour('accent');
  pen.stroke();
}
