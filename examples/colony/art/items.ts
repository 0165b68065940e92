import { type Drawing, WOOD } from './pen';

const STEEL = '#c6ced6';

export const ITEMS: Readonly<Record<string, Drawing>> = {
  log: (pen) =>
    pen
      .box(WOOD.dark, -12, -5, 22, 10, 4)
      .line(WOOD.mid, 1.4, 'M-8 -2H2')
      .oval(WOOD.pale, 9, 0, 4, 5)
      .oval(WOOD.light, 9, 0, 1.8, 2.4),
  board: (pen) =>
    pen.box(WOOD.mid, -13, -3, 26, 7, 1).box(WOOD.pale, -13, -4, 26, 5.5, 1).line(WOOD.light, 1, 'M-9 -1H3'),
  clay: (pen) => pen.oval('#a85a3a', 0, 1, 9, 6).oval('#cf7d54', -1, -1, 7, 4.5).oval('#e39e77', -3, -2, 2.5, 1.3),
  berries: (pen) =>
    pen
      .oval('#3f8650', 3, -5, 4, 2)
      .oval('#c22c4a', -4, 2, 4)
      .oval('#c22c4a', 4, 2, 4)
      .oval('#e8495f', 0, -2, 4)
      .oval('#ffc2c8', -1, -3, 1.1),
  axe: (pen) => pen.line(WOOD.dark, 2.6, 'M0 3V-17').shape(STEEL, 'M-2 -17L8 -20Q11 -14 8 -9L-2 -12Z'),
  hammer: (pen) =>
    pen.line(WOOD.dark, 2.6, 'M0 3V-13').box('#78828e', -6, -18, 13, 7, 1.5).box(STEEL, -6, -18, 13, 2.5, 1.5),
  trowel: (pen) => pen.line(WOOD.dark, 3, 'M0 3V-5').shape(STEEL, 'M-5 -6L0 -19L5 -6Z'),
  saw: (pen) => pen.shape(STEEL, 'M-2 -3V-22H1L6 -3Z').box(WOOD.dark, -2.5, -4, 8, 7, 2),
};
