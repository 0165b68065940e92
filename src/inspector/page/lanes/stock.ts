import { eachSpell, valueAt } from '../../track';
import { panel } from '../dom';
import { colour } from '../theme';
import type { View } from '../view';
import { figure } from '../wording';
import { lanes } from './lanes';

const MARGIN = 5;

export function stockPanel(view: View): HTMLElement {
  const busiestFirst = view.recording.stock
    .map((history) => ({ ...history, peak: history.values.reduce((most, units) => Math.max(most, units), 0) }))
    .sort((a, b) => b.times.length - a.times.length);
  const { tools, chart } = lanes(view, {
    noun: 'items',
    items: busiestFirst,
    rowHeight: 38,
    nameOf: ({ item }) => item,
    noteOn: (history) => `${figure(valueAt(history, view.time) ?? 0)} now, peak\u00a0${figure(history.peak)}`,
    draw(history, { pen, width, height }, xOf): void {
      const floor = height - MARGIN;
      eachSpell(history, view.span, (units, start, end) => {
        const y = floor - (units / (history.peak || 1)) * (floor - MARGIN);
        pen.lineTo(xOf(start), y);
        pen.lineTo(xOf(end), y);
      });
      pen.strokeStyle = pen.fillStyle = colour('accent');
      pen.lineWidth = 1.5;
      pen.stroke();
      pen.lineTo(width, floor);
      pen.lineTo(0, floor);
      pen.globalAlpha = 0.15;
      pen.fill();
    },
  });
  return panel('stock', 'Stock', tools, chart);
}
