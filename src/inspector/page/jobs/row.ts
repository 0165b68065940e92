import type { Recording } from '../../recording';
import { element, setAttributes, setText } from '../dom';
import type { Row } from '../long-list';
import { dotted, roughly } from '../wording';
import type { Line } from './outline';

const DEEPEST_INDENT = 10;

function noteOn({ job, standing, subTask }: Line, { reasons }: Recording): string {
  if (subTask) {
    // Work under way goes down between recordings, so its figure would be stale.
    const waits = subTask.workRemaining > 0 && subTask.status !== 'in-progress';
    return waits ? `${roughly(subTask.workRemaining)} of work left` : '';
  }
  return (
    reasons[standing.reason]?.message ??
    dotted(job.target !== null && `target ${job.target}`, standing.agent !== null && `agent ${standing.agent}`)
  );
}

export function jobRow(recording: Recording, toggle: (line: Line) => void): Row<Line> {
  const [twisty, name, task, note, status] = ['twisty', 'name', 'task', 'note', 'status'].map((kind) =>
    element('span', { class: kind }),
  );
  const words = element('div', { class: 'words' }, element('div', {}, name, ' ', task), note);
  const node = element('div', { class: 'job' }, twisty, words, status);
  let shown: Line | undefined;
  twisty.addEventListener('click', () => shown && toggle(shown));

  function show(line: Line): void {
    const { job, standing, subTask, depth, open } = line;
    shown = line;
    setAttributes(node, { 'aria-level': depth + 1, 'data-tone': (subTask ?? standing).status });
    node.ariaExpanded = open === undefined ? null : String(open);
    node.classList.toggle('sub-task', subTask !== undefined);
    node.style.setProperty('--depth', String(Math.min(depth, DEEPEST_INDENT)));
    setText(name, subTask?.name ?? job.id);
    setText(task, subTask || job.id.includes(job.task) ? '' : job.task);
    setText(note, noteOn(line, recording));
    setText(status, (subTask ?? standing).status);
  }

  return { node, show };
}
