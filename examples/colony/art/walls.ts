import type { ElementView } from 'taskwright';
import { type Drawing, type Pen, WOOD } from './pen';

export type WallStage = 'planned' | 'framed' | 'wet' | 'dry' | 'finished';

/** Which neighbours a wall joins. */
export interface Joins {
  readonly north: boolean;
  readonly east: boolean;
  readonly south: boolean;
  readonly west: boolean;
}

/** A stretch of wall, by its footprint. */
type Run = readonly [x: number, y: number, width: number, depth: number];

const HEIGHT = 26;
const HALF = 7;
// A little over half a tile, so that no seam shows between neighbours.
const EDGE = 24.5;

export function stageOf({ kind, visuals, modifiers }: ElementView): WallStage {
  if (kind === 'wall') return 'finished';
  if (visuals.includes('covered')) return modifiers.includes('wet') ? 'wet' : 'dry';
  return visuals.includes('framed') ? 'framed' : 'planned';
}

export function wall(stage: WallStage, { north, east, south, west }: Joins): Drawing {
  const left = west ? -EDGE : -HALF;
  const runs: Run[] = [[left, -HALF, (east ? EDGE : HALF) - left, 2 * HALF]];
  if (north) runs.unshift([-HALF, -EDGE, 2 * HALF, EDGE - HALF + 1]);
  if (south) runs.push([-HALF, HALF - 1, 2 * HALF, EDGE - HALF + 1]);
  return (pen) => {
    if (stage === 'planned') return drawBlueprint(pen);
    for (const run of runs) STYLES[stage](pen, run);
  };
}

function drawBlueprint(pen: Pen): void {
  pen.box('#3d84eeb0', -21, -21, 42, 42, 5);
  pen.line('#ffffffe0', 1.6, 'M-17 -9V-17H-9M9 -17H17V-9M17 9V17H9M-9 17H-17V9M-4 0H4M0 -4V4');
}

function drawFrame(pen: Pen, [x, y, width, depth]: Run): void {
  const foot = y + depth;
  const top = foot - HEIGHT;
  pen.box(WOOD.mid, x, y + depth / 2, width, depth / 2);
  pen.line(WOOD.mid, 2.5, `M${x + 2} ${foot - 2}L${x + width / 2} ${top}L${x + width - 2} ${foot - 2}`);
  for (const post of [x, x + width - 4])
    pen
      .box(WOOD.dark, post, top - depth, 4, HEIGHT + depth)
      .box(WOOD.light, post + 0.7, top - depth, 2.6, HEIGHT + depth - 1);
  pen.box(WOOD.dark, x, top - 5, width, 6).box(WOOD.pale, x, top - 5, width, 4.5);
}

function drawBlock(pen: Pen, [x, y, width, depth]: Run, face: string, top: string): void {
  pen.box('#23401f30', x, y + depth, width, 4);
  pen.box(face, x, y + depth - HEIGHT, width, HEIGHT).box(top, x, y - HEIGHT, width, depth);
}

const STYLES: Readonly<Record<Exclude<WallStage, 'planned'>, (pen: Pen, run: Run) => void>> = {
  framed: drawFrame,
  wet(pen, run) {
    const [x, y, width, depth] = run;
    drawBlock(pen, run, '#85553c', '#a36c4b');
    pen.oval('#c9a48c', x + width / 2, y + depth / 2 - HEIGHT, width / 4, depth / 6);
    for (let drip = x + 6; drip < x + width - 3; drip += 13)
      pen.line('#bfe3f2b0', 1.8, `M${drip} ${y + depth - 20 + (Math.abs(drip) % 9)}v6`);
  },
  dry(pen, run) {
    const [x, y, width, depth] = run;
    drawBlock(pen, run, '#cfa679', '#e6c79c');
    pen.line('#b0865a', 1, `M${x + width / 2} ${y + depth - 22}l-3 6l4 4l-2 6`);
  },
  finished(pen, run) {
    const [x, y, width, depth] = run;
    const foot = y + depth;
    drawBlock(pen, run, '#fbf1dc', '#c9603f');
    pen.box('#e4d3b4', x, foot - HEIGHT, width, 5).box('#9aa1aa', x, foot - 5, width, 5);
    pen.box(WOOD.dark, x, foot - HEIGHT, 2, HEIGHT - 5).box(WOOD.dark, x + width - 2, foot - HEIGHT, 2, HEIGHT - 5);
    if (width > 40)
      pen
        .box(WOOD.dark, -7, foot - 20, 14, 12, 1)
        .box('#9fd4e6', -5.5, foot - 18.5, 5, 9)
        .box('#9fd4e6', 0.5, foot - 18.5, 5, 9);
    pen.box('#a4472f', x, foot - HEIGHT - 2, width, 3);
    for (let tile = x + 2; tile < x + width - 4; tile += 6) pen.box('#dc7b55', tile, y - HEIGHT + 2, 3.5, depth - 6, 2);
  },
};
