import type { JobStatus } from '../../../model/status';
import { LIFECYCLE } from '../../../tasks/lifecycle';
import { element, onKeys, panel, searchBox, setText } from '../dom';
import { LongList } from '../long-list';
import type { View } from '../view';
import { figure } from '../wording';
import { jobDetails } from './details';
import { type Filter, type Line, Outline } from './outline';
import { jobRow } from './row';

const STATUSES = Object.keys(LIFECYCLE) as JobStatus[];

/** A button for each status that the run has, with how many jobs are in it. Pressing one lists only those. */
function statusFilters(view: View, outline: Outline, filter: Filter): HTMLElement {
  const { jobs } = view.recording;
  const occurring = STATUSES.filter((each) => jobs.some(({ values }) => values.some(({ status }) => status === each)));
  const chips = occurring.map((status) => {
    const chip = element('button', { type: 'button', 'data-tone': status });
    chip.addEventListener('click', () => {
      filter.status = filter.status === status ? undefined : status;
      view.repaint();
    });
    return chip;
  });
  view.onPaint(() => {
    for (const [index, status] of occurring.entries()) {
      setText(chips[index], figure(outline.countOf(status)));
      chips[index].ariaPressed = String(filter.status === status);
    }
  });
  return element('div', { class: 'chips', role: 'group', 'aria-label': 'Filter by status' }, ...chips);
}

export function jobsPanel(view: View): HTMLElement {
  const outline = new Outline(view.recording);
  const filter: Filter = { words: [], status: undefined };

  function toggle(line: Line | undefined, from = line?.open): void {
    if (line?.open !== undefined && line.open === from) outline.toggle(line);
    view.repaint();
  }

  const list = new LongList<Line>(view, {
    id: 'jobs-list',
    label: 'Job trees',
    role: 'tree',
    empty: 'No such jobs at this time.',
    rowHeight: 42,
    keyOf: ({ key }) => key,
    newRow: () => jobRow(view.recording, toggle),
    onChoose: ({ job, standing }) => view.mark(job.target ?? standing.agent),
  });
  onKeys(list.node, {
    Enter: () => toggle(list.chosen),
    ArrowRight: () => toggle(list.chosen, false),
    ArrowLeft: () => toggle(list.chosen, true),
  });
  const search = searchBox('Search jobs', (words) => {
    filter.words = words;
    view.repaint();
  });
  view.onPaint(() => {
    outline.moveTo(view.time);
    list.show(outline.lines(filter));
  });
  const filters = statusFilters(view, outline, filter);
  const details = jobDetails(view, () => list.chosen);
  return panel('jobs', 'Jobs', [search], filters, list.node, details);
}
