import { eachSpell, valueAt } from '../../track';
import { legend, panel } from '../dom';
import { colour } from '../theme';
import type { View } from '../view';
import { describeDoing, STATES } from '../wording';
import { lanes } from './lanes';

export function agentsPanel(view: View): HTMLElement {
  const { tools, chart } = lanes(view, {
    noun: 'agents',
    items: view.recording.agents,
    rowHeight: 24,
    nameOf: ({ id }) => id,
    onChoose: ({ id }) => view.mark(id),
    noteOn(agent): string {
      const doing = valueAt(agent, view.time);
      return doing ? describeDoing(doing) : 'not in the world';
    },
    draw(agent, { pen, height }, xOf): void {
      eachSpell(agent, view.span, (doing, start, end) => {
        // Whole pixels keep the colours pure, however many spells share one.
        const [left, right] = [Math.round(xOf(start)), Math.round(xOf(end))];
        if (!doing || doing.state === 'dead' || left === right) return;
        pen.fillStyle = colour(doing.state);
        pen.fillRect(left, 4, right - left, height - 8);
      });
    },
  });
  return panel('agents', 'Agents', [legend(STATES), ...tools], chart);
}
