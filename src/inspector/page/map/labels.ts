import { printable } from '../../../testing/format-text';
import type { Surface } from '../canvas';
import { clamp } from '../dom';
import { colour } from '../theme';
import { describeDoing, dotted, figure } from '../wording';
import { agentRadius } from './agents';
import type { Camera } from './camera';
import type { Scene } from './scene';

const LINE_HEIGHT = 14;
const MOST_LABELS = 60;
const LONGEST_LABEL = 28;
const MOST_LINES = 3;
const MOST_DESCRIBED = 8;

function shortened(text: string): string {
  const letters = [...printable(text)];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : letters.join('');
}

function atMost(lines: readonly string[], most: number): readonly string[] {
  return lines.length > most ? [...lines.slice(0, most - 1), `and ${figure(lines.length - most + 1)} more`] : lines;
}

/** Names agents above and things below, when there are few enough to read. No label covers another, or an agent. */
export function drawLabels({ pen, width }: Surface, camera: Camera, { agents, things }: Scene, size: number): void {
  if (agents.length > MOST_LABELS) return;
  const radius = agentRadius(size);
  const taken = agents.map(({ way: [{ x, y }] }) => ({ x: camera.across(x), y: camera.down(y), half: radius }));
  function write(label: string, centre: number, y: number, ink: string): void {
    const text = shortened(label);
    const half = pen.measureText(text).width / 2 + 3;
    const x = clamp(centre, half, width - half);
    if (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < LINE_HEIGHT - 1))
      return;
    taken.push({ x, y, half });
    Object.assign(pen, { fillStyle: colour('ground'), globalAlpha: 0.85 });
    pen.fillRect(x - half, y - LINE_HEIGHT / 2, 2 * half, LINE_HEIGHT);
    Object.assign(pen, { fillStyle: colour(ink), globalAlpha: 1 });
    pen.fillText(text, x, y);
  }

  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', font: '600 11px system-ui, sans-serif' });
  for (const { id, way } of agents) write(id, camera.across(way[0].x), camera.down(way[0].y) - radius - 10, 'text');

  if (things.length > MOST_LABELS) return;
  pen.font = '11px system-ui, sans-serif';
  const spots = new Map<string, Scene['things']>();
  for (const thing of things) spots.set(String(thing.look.at), [...(spots.get(String(thing.look.at)) ?? []), thing]);
  for (const together of spots.values()) {
    const [{ x, y }] = together;
    const labels = together.map(({ look }) => dotted(look.label, look.notes));
    for (const [line, label] of atMost(labels, MOST_LINES).entries()) {
      write(label, camera.across(x), camera.down(y) + size * 0.56 + LINE_HEIGHT * (line + 0.7), 'muted');
    }
  }
}

/** A line for each agent and thing under a point of the canvas. */
export function describeSpot(
  camera: Camera,
  { agents, things }: Scene,
  across: number,
  down: number,
): readonly string[] {
  const reach = Math.max(6, camera.scale / 2);
  const isNear = (x: number, y: number): boolean =>
    Math.abs(camera.across(x) - across) <= reach && Math.abs(camera.down(y) - down) <= reach;
  const lines = [
    ...agents.filter(({ way }) => isNear(way[0].x, way[0].y)).map(({ id, doing }) => dotted(id, describeDoing(doing))),
    ...things
      .filter(({ x, y }) => isNear(x, y))
      .map(({ id, look }) => dotted(id, look.shape === 'site' ? 'site' : look.label, look.notes)),
  ];
  return atMost(lines, MOST_DESCRIBED);
}
