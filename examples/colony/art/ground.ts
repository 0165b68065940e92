import Phaser from 'phaser';
import { COLUMNS, cellsOf, ROWS } from '../valley';
import { type Pen, TILE, WOOD } from './pen';

type Chance = Phaser.Math.RandomDataGenerator;

const SHORE =
  'M26 604C22 556 74 506 140 504S212 540 250 550S318 572 314 612S272 660 244 682S150 706 104 692S30 652 26 604Z';

/** All that never changes, as one picture whose origin is the middle of the first tile. */
export function drawGround(pen: Pen): void {
  const chance = new Phaser.Math.RandomDataGenerator(['valley']);
  drawMeadow(pen, chance);
  drawPaths(pen, chance);
  drawPond(pen, chance);
  onEach(pen, '_B', () => drawFloorboards(pen, chance));
  pen.at(9 * TILE, 4.6 * TILE, drawRug);
  onEach(pen, 'T', () => drawStump(pen));
  onEach(pen, 'b', () => drawBareBush(pen));
  onEach(pen, 'R', () => drawRock(pen));
}

function onEach(pen: Pen, symbols: string, draw: () => void): void {
  for (const [x, y] of cellsOf(symbols)) pen.at(x * TILE, y * TILE, draw);
}

function drawMeadow(pen: Pen, chance: Chance): void {
  const scatter = (count: number, draw: () => void): void => {
    for (let left = count; left > 0; left--)
      pen.at(chance.between(-20, COLUMNS * TILE), chance.between(-20, ROWS * TILE), draw);
  };
  pen.box('#8fc46b', -TILE, -TILE, (COLUMNS + 1) * TILE, (ROWS + 1) * TILE);
  for (const shade of ['#87bd65', '#97ca71'])
    scatter(16, () => pen.oval(shade, 0, 0, chance.between(50, 100), 36).oval(shade, 44, 22, 60, 28));
  scatter(230, () => pen.line(chance.pick(['#74ad58', '#a9d680']), 1.6, 'M-4 -4L-2 1M0 -6V1M4 -4L2 1'));
  scatter(55, () => {
    const petal = chance.pick(['#fffaf0', '#fffaf0', '#ffe27a', '#f7b2c4']);
    pen.line('#649c4c', 1.2, 'M0 0V6');
    for (const [x, y] of [
      [-2, 0],
      [2, 0],
      [0, -2],
      [0, 2],
    ])
      pen.oval(petal, x, y, 1.8);
    pen.oval('#eda62e', 0, 0, 1.2);
  });
}

function drawPaths(pen: Pen, chance: Chance): void {
  const cells = cellsOf(',');
  const links = cells.flatMap(([x, y]) =>
    cells
      .filter(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) === 1)
      .map(([otherX, otherY]) => `M${x * TILE} ${y * TILE}L${otherX * TILE} ${otherY * TILE}`),
  );
  const paths = links.join('');
  pen.line('#b4bd76', 44, paths).line('#e0c893', 36, paths);
  onEach(pen, ',', () => {
    for (const shade of ['#cdb27c', '#eedcae', '#cdb27c'])
      pen.oval(shade, chance.between(-13, 13), chance.between(-13, 13), chance.between(2, 4), 1.8);
  });
}

function drawPond(pen: Pen, chance: Chance): void {
  pen.line('#b4bd76', 26, SHORE).line('#e6d5a3', 18, SHORE).shape('#7cccdb', SHORE).line('#5fb0c6', 3, SHORE);
  pen.oval('#6cbfd5', 150, 606, 92, 58).oval('#6cbfd5', 225, 612, 62, 36).oval('#61b4cf', 165, 610, 66, 32);
  for (const [x, y] of [
    [36, 566],
    [48, 552],
    [232, 548],
    [268, 668],
    [282, 660],
  ])
    pen.at(x, y, drawReeds);
  onEach(pen, '~', () =>
    pen.at(chance.between(-8, 8), chance.between(-6, 8), () => {
      if (chance.frac() < 0.7) pen.line('#b5e6ee', 1.8, 'M-9 0q4.5 4 9 0q4.5 4 9 0');
      else pen.oval('#4f9f5b', 0, 0, 9, 6).line('#7cbf68', 1.2, 'M0 0L6 3').oval('#ffd7e2', -2, -3, 3.2);
    }),
  );
}

function drawReeds(pen: Pen): void {
  pen.line('#4a8a48', 2, 'M-3 0Q-4 -10 -9 -16M0 0V-22M3 0Q4 -10 7 -17');
  pen.line(WOOD.dark, 4, 'M0 -19V-26M6.5 -15L8.5 -21');
}

/** They reach to the middle of the tiles around, where the walls stand. */
function drawFloorboards(pen: Pen, chance: Chance): void {
  pen.box('#c0935d', -TILE, -TILE, 2 * TILE, 2 * TILE);
  for (let y = -TILE; y < TILE; y += 12) {
    pen.box(chance.pick(['#dab078', '#d6aa70', '#deb680']), -TILE, y, 2 * TILE, 11);
    pen.box('#c0935d', chance.between(-40, 40), y, 1, 11);
  }
}

function drawRug(pen: Pen): void {
  for (const [ring, colour] of ['#a4472f', '#f0cf94', '#3f8c83', '#f0cf94'].entries())
    pen.oval(colour, 0, 0, 54 - ring * 9, 25 - ring * 5);
}

function drawStump(pen: Pen): void {
  pen.shadow(1, 13, 12).box(WOOD.dark, -6, 3, 12, 11, [0, 0, 5, 5]);
  pen.oval(WOOD.pale, 0, 3, 6, 3.5).oval(WOOD.light, 0, 3, 3, 1.6);
}

function drawBareBush(pen: Pen): void {
  pen.shadow(1, 12, 19);
  pen.oval('#3f8650', -9, 4, 10, 9).oval('#3f8650', 9, 4, 10, 9).oval('#3f8650', 0, -2, 13, 13);
  pen.oval('#57a15f', -3, -5, 9, 8).oval('#57a15f', -11, 1, 6, 5).oval('#57a15f', 8, 0, 6, 5);
}

function drawRock(pen: Pen): void {
  pen.shadow(2, 14, 25).shape('#858c96', 'M-21 14L-17 -6L-5 -17L11 -14L21 2L19 15L0 19Z');
  pen.shape('#b3b9c0', 'M-17 -6L-5 -17L11 -14L7 -1L-7 3Z').shape('#9aa1aa', 'M-21 14L-17 -6L-7 3L-4 18Z');
}
