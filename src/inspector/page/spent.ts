import type { Recording } from '../recording';
import { sumOf, timeByState, type Wait, waitingByReason } from '../time-spent';
import { element, panel } from './dom';
import { figure, roughly } from './wording';

const MOST_NAMES = 3;

interface Bar {
  readonly label: string;
  readonly tone: string;
  readonly seconds: number;
  readonly detail?: string;
}

function barRow({ label, tone, seconds, detail }: Bar, total: number): HTMLElement {
  const percent = (seconds / total) * 100;
  const fill = element('div', { class: 'fill' });
  fill.style.width = `${percent}%`;
  return element(
    'li',
    { 'data-tone': tone },
    element('span', {}, label),
    element('div', { class: 'bar' }, fill),
    element('span', { class: 'amount' }, roughly(seconds)),
    element('span', { class: 'amount note' }, percent < 0.1 ? '<0.1%' : `${percent.toFixed(1)}%`),
    ...(detail ? [element('span', { class: 'detail note' }, detail)] : []),
  );
}

function barChart(title: string, bars: readonly Bar[], empty: string): HTMLElement[] {
  const total = sumOf(bars.map(({ label, seconds }) => [label, seconds]));
  const rows = bars.map((bar) => barRow(bar, total));
  const body =
    rows.length > 0 ? element('ul', { 'aria-label': title }, ...rows) : element('p', { class: 'note' }, empty);
  return [element('h3', {}, title), body];
}

function waitBar({ code, seconds, names }: Wait): Bar {
  if (code === 'pending') return { label: code, tone: code, seconds, detail: 'in line for a free agent' };
  const named = names.filter(([name]) => name !== '');
  const worst = named.slice(0, MOST_NAMES).map(([name, its]) => `${name} (${roughly(its)})`);
  const rest = named.length > MOST_NAMES ? ` and ${figure(named.length - MOST_NAMES)} more` : '';
  return { label: code, tone: 'blocked', seconds, detail: worst.join(', ') + rest };
}

export function spentPanel(recording: Recording): HTMLElement {
  const states = timeByState(recording).map(([label, seconds]) => ({ label, tone: label, seconds }));
  const body = element(
    'div',
    { class: 'bars' },
    ...barChart('Agents, by state', states, 'No agent spent any time.'),
    ...barChart('Jobs waiting, by reason', waitingByReason(recording).map(waitBar), 'No job had to wait.'),
  );
  return panel('spent', 'Where the time went', [element('span', { class: 'note' }, 'summed over the whole run')], body);
}
