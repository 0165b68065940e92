import type { Recording } from '../recording';
import { element } from './dom';
import { figure, roughly } from './wording';

const CUT_SHORT = 'The run went on, but had too many events for one page. This is its first part.';

export function heading({ title, end, cutShort, agents, jobs }: Recording): HTMLElement {
  const complete = jobs.filter(({ values }) => values.at(-1)?.status === 'complete').length;
  const facts = [
    ['Game time', roughly(end)],
    ['Agents', figure(agents.length)],
    ['Jobs complete by the end', `${figure(complete)} of ${figure(jobs.length)}`],
  ].map(([name, value]) => element('div', {}, element('dt', {}, name), element('dd', {}, value)));
  return element(
    'header',
    { id: 'heading' },
    element('div', {}, element('p', { class: 'note' }, 'Taskwright replay'), element('h1', {}, title)),
    element('dl', {}, ...facts),
    ...(cutShort ? [element('p', { role: 'alert' }, CUT_SHORT)] : []),
  );
}
