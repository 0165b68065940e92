import { formatReason } from '../../../testing/format-reason';
import { formatClock } from '../../../testing/format-text';
import { indexAt } from '../../track';
import { element, setText } from '../dom';
import type { View } from '../view';
import { dotted, figure } from '../wording';
import type { Line } from './outline';

const CHANGES_EITHER_SIDE = 4;

function leftOut(count: number, side: string): HTMLElement[] {
  return count > 0 ? [element('span', { class: 'note' }, `${figure(count)} ${side}`)] : [];
}

/** The chosen job's whole reason, and its changes of status around the view's time, each of which can be jumped to. */
export function jobDetails(view: View, chosen: () => Line | undefined): HTMLElement {
  const reasonText = element('pre');
  const changes = element('div', { class: 'changes' });
  const title = element('h3');
  const node = element('div', { id: 'job-details' }, title, reasonText, changes);
  let shown: Line | undefined;

  function changeButton({ job }: Line, index: number): HTMLElement {
    const [time, { status }] = [job.times[index], job.values[index]];
    const current = job.values[index] === shown?.standing;
    const attributes = { type: 'button', 'data-tone': status, 'aria-current': current };
    const jump = element('button', attributes, `${formatClock(time)} ${status}`);
    jump.addEventListener('click', () => view.seek(time));
    return jump;
  }

  view.onPaint(() => {
    const line = chosen();
    node.hidden = !line;
    if (!line || line.standing === shown?.standing) return;
    shown = line;
    const { job, standing } = line;
    const reason = view.recording.reasons[standing.reason];
    const now = indexAt(job.times, view.time);
    const near = [...job.times.keys()].slice(Math.max(0, now - CHANGES_EITHER_SIDE), now + CHANGES_EITHER_SIDE + 1);
    const hadFocus = changes.contains(document.activeElement);
    setText(title, dotted(job.id, job.task !== job.id && job.task));
    reasonText.textContent = reason && formatReason(reason);
    changes.replaceChildren(
      ...leftOut(near[0], 'earlier'),
      ...near.map((index) => changeButton(line, index)),
      ...leftOut(job.times.length - near[0] - near.length, 'later'),
    );
    if (hadFocus) changes.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  });
  return node;
}
