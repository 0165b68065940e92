import { ITEMS } from './items';
import { type Drawing, type Pen, WOOD } from './pen';

function broadleaf(dark: string, mid: string, light: string): Drawing {
  return (pen) => {
    pen.shadow(4, 12, 26).shape(WOOD.dark, 'M-9 15Q-5 8 -5 -16H5Q5 8 9 15Z');
    pen.oval(dark, -15, -20, 15).oval(dark, 15, -20, 15).oval(dark, 0, -34, 21).oval(dark, 0, -17, 15, 12);
    pen.oval(mid, -15, -23, 12).oval(mid, -2, -37, 17).oval(mid, 12, -25, 11);
    pen.oval(light, -7, -43, 8, 6).oval(light, -18, -27, 5, 4).oval(light, 5, -46, 3, 2.5);
  };
}

function pine(pen: Pen): void {
  pen.shadow(4, 12, 22).box(WOOD.dark, -6, -2, 12, 16, 4);
  for (const [y, half] of [
    [4, 24],
    [-12, 19],
    [-27, 14],
  ]) {
    pen.shape('#2c6e52', `M${-half} ${y}L0 ${y - 32}L${half} ${y}Q0 ${y + 7} ${-half} ${y}`);
    pen.shape('#3f8c63', `M${-half} ${y}L0 ${y - 32}L2 ${y + 1}Q${-half / 2} ${y + 3} ${-half} ${y}`);
  }
}

const oak = broadleaf('#3b8049', '#55a056', '#7cbf68');

export const TREES: readonly Drawing[] = [oak, pine, oak, pine, broadleaf('#c4772f', '#e39a3b', '#f4c05c')];

export const SCENERY: Readonly<Record<string, Drawing>> = {
  // The leaves are part of the ground, so that only the berries come and go.
  bush(pen) {
    for (const [x, y] of [
      [-11, 4],
      [-4, -7],
      [5, -4],
      [12, 5],
      [1, 6],
    ])
      pen.oval('#e0405a', x, y, 3.2).oval('#ffc2c8', x - 1, y - 1, 1);
  },
  claypit(pen) {
    pen.oval('#d99a6c', 0, 2, 27, 19).oval('#8f4c33', 0, 2, 21, 13).oval('#b8683f', 0, 5, 19, 10);
    pen
      .at(-17, 14, ITEMS.clay)
      .line(WOOD.dark, 2.5, 'M11 0L18 -22M15 -23L21 -21')
      .shape('#c6ced6', 'M7 -3L15 0L12 8L6 6Z');
  },
  bed(pen) {
    pen.box(WOOD.dark, -16, -24, 32, 48, 4).box('#f6eedd', -13, -19, 26, 39, 3).box('#ffffff', -10, -17, 20, 10, 4);
    SCENERY.blanket(pen);
  },
  blanket(pen) {
    pen.box('#5b86b8', -14, -4, 28, 25, 3).box('#e9f0f8', -14, -5, 28, 5, 2).line('#7da3cf', 2, 'M-12 8H12M-12 14H12');
  },
  sawbench(pen) {
    pen
      .shadow(2, 17, 28)
      .oval('#ecd6a0', 4, 18, 13, 4)
      .line(WOOD.dark, 4, 'M-19 17L-15 2M-11 17L-15 2M19 17L15 2M11 17L15 2');
    pen.box(WOOD.mid, -25, -4, 50, 12, 2).box(WOOD.light, -25, -7, 50, 11, 2).at(-7, -6, ITEMS.log);
    pen.shape('#c6ced6', 'M8 -3A7 8 0 0 1 22 -3Z').oval('#78828e', 15, -4, 1.6);
  },
  woodpile(pen) {
    pen.shadow(2, 17, 28).box(WOOD.dark, -23, -8, 46, 26, 2);
    for (const y of [-8, 0, 8]) pen.box(WOOD.mid, -23, y, 46, 6.5, 1);
    pen.line(WOOD.dark, 4, 'M-22 16V-18M22 16V-18');
  },
  basket(pen) {
    pen.shadow(2, 15, 19).shape(WOOD.light, 'M-17 -2H17L13 15Q0 20 -13 15Z');
    pen.line(WOOD.mid, 1.2, 'M-15 6Q0 11 15 6M-14 11Q0 16 14 11M-7 3V16M0 3V17M7 3V16');
    pen.oval(WOOD.pale, 0, -2, 18, 7).oval(WOOD.dark, 0, -2, 14.5, 4.6).line(WOOD.light, 2.5, 'M-16 -3Q0 -34 16 -3');
  },
};
