import type { Counts, Report } from '../model/views';
import { formatReason } from '../testing/format-reason';
import { formatClock, formatNumber, formatPosition, printable } from '../testing/format-text';
import { count, indent, listCounts } from './wording';

const MOST_LISTED = 20;

function section<Entry>(heading: string, entries: readonly Entry[], describe: (entry: Entry) => string): string[] {
  const lines = entries.slice(0, MOST_LISTED).map(describe);
  if (entries.length > MOST_LISTED) lines.push(`…and ${entries.length - MOST_LISTED} more; --json lists them all`);
  return entries.length > 0 ? [heading, ...lines.map(indent)] : [];
}

function inOneLine(counts: Counts): string {
  return listCounts(counts).join(', ');
}

function describeJob([id, { status, endedAt, reason }]: [string, Report['jobs'][string]]): string {
  const line = printable(`${id}: ${status}${endedAt === null ? '' : ` at ${formatClock(endedAt)}`}`);
  return reason ? `${line}\n${indent(formatReason(reason))}` : line;
}

function describeAgent([id, { alive, state, at, walked, holding }]: [string, Report['agents'][string]]): string {
  const held = inOneLine(holding);
  const place = `${alive ? state : 'dead'} at ${formatPosition(at)}`;
  return printable(`${id}: ${place}, walked ${formatNumber(walked)}${held && `, holding ${held}`}`);
}

export function formatSummary({ time, jobs, agents, items, nodes, totals }: Report): string {
  const byStatus: Counts = {};
  for (const { status } of Object.values(jobs)) byStatus[status] = (byStatus[status] ?? 0) + 1;
  const unfinishedFirst = Object.entries(jobs).sort(
    ([, a], [, b]) => Number(a.status === 'complete') - Number(b.status === 'complete'),
  );
  const effort = `Worked ${formatClock(totals.worked)}, walked ${formatNumber(totals.walked)}`;
  return [
    `Stopped at ${formatClock(time)}. ${effort}, ${count(totals.pickups, 'pick-up')}.`,
    ...section(`Jobs: ${inOneLine(byStatus)}`, unfinishedFirst, describeJob),
    ...section('Agents:', Object.entries(agents), describeAgent),
    printable(`Items: ${inOneLine(items) || 'none'}`),
    ...(inOneLine(nodes) ? [printable(`Nodes: ${inOneLine(nodes)}`)] : []),
  ].join('\n');
}
