import type { Looks } from '../valley';
import type { Drawing } from './pen';

const INK = '#33262a';

/** Facing right. */
export function body({ shirt, skin }: Looks): Drawing {
  return (pen) => {
    pen.box(shirt, -8, -12, 16, 18, [7, 7, 4, 4]).box('#00000030', -8, 1, 16, 2.5);
    pen.oval(skin, -8, -1, 2.8).oval(skin, 9, -2, 2.8);
  };
}

export function head({ hair, skin }: Looks, asleep: boolean): Drawing {
  return (pen) => {
    pen
      .oval(hair, -1, -20, 10, 9.5)
      .oval(skin, 1, -17.5, 8.2, 7.8)
      .shape(hair, 'M-9 -17Q-8 -30 3 -28Q10 -26 9.5 -20Q2 -20 -2 -23Q-4 -18 -9 -17');
    pen.oval('#e9707055', -2.5, -14, 2, 1.4).oval('#e9707055', 7, -14, 1.8, 1.4);
    if (asleep) pen.line(INK, 1, 'M-2 -17q1.5 1.5 3 0M4 -17q1.5 1.5 3 0');
    else pen.oval(INK, 0, -17, 1.1, 1.5).oval(INK, 5.5, -17, 1.1, 1.5);
  };
}

export const boot: Drawing = (pen) => pen.box('#4a3a3c', -2.5, 3, 5.5, 9, 2.5);

export const footShadow: Drawing = (pen) => pen.shadow(0, 12, 12);
