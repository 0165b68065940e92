import type { Point } from '../../../model/space';
import type { Surface } from '../canvas';
import { clamp } from '../dom';
import { colour } from '../theme';
import type { Camera } from './camera';
import type { Discs } from './discs';
import type { AgentFigure, Scene } from './scene';
import { outlineWidth } from './things';

/** Below this size, dashes would run together. */
const SMALLEST_DASHED_TILE = 4;

export function agentRadius(size: number): number {
  return clamp(size * 0.8, 2.5, clamp(size * 0.3, 5.5, 11));
}

function drawWays({ pen }: Surface, camera: Camera, agents: readonly AgentFigure[], size: number): void {
  pen.beginPath();
  for (const { way } of agents) {
    if (way.length < 2) continue;
    pen.moveTo(camera.across(way[0].x), camera.down(way[0].y));
    for (const { x, y } of way.slice(1)) pen.lineTo(camera.across(x), camera.down(y));
  }
  pen.lineWidth = outlineWidth(size);
  pen.strokeStyle = colour('going');
  if (size >= SMALLEST_DASHED_TILE) pen.setLineDash([4, 3]);
  pen.stroke();
  pen.setLineDash([]);
}

export function drawAgents(surface: Surface, camera: Camera, { agents }: Scene, size: number, discs: Discs): void {
  drawWays(surface, camera, agents, size);
  discs.resize(agentRadius(size), outlineWidth(size));
  for (const { doing, way } of agents) {
    discs.stamp(surface, colour(doing.state), camera.across(way[0].x), camera.down(way[0].y));
  }
}

export function drawMark({ pen }: Surface, camera: Camera, { x, y }: Point): void {
  pen.beginPath();
  pen.arc(camera.across(x), camera.down(y), Math.max(11, camera.scale * 0.56), 0, 2 * Math.PI);
  pen.lineWidth = 2.5;
  pen.strokeStyle = colour('accent');
  pen.stroke();
}
