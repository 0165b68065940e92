import { type Bill, bill, formatDuration } from '../book';
import { loadBook } from '../files';
import { toNumber } from '../files/scalars';
import { withLevel } from '../tasks/activity';
import { joinLines } from '../testing/format-text';
import { findTaskOrItem } from './find-name';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { formatJson, listCounts } from './wording';

function describe({ materials, tools, skills, facilities, work, wait, leftovers, steps }: Bill): string[] {
  const levels = (table: Bill['skills']): string[] =>
    Object.entries(table).map(([name, level]) => withLevel(name, level));
  const rows = {
    Materials: listCounts(materials),
    Tools: Object.entries(tools).map(([name, { quantity, level }]) => withLevel(`${quantity} ${name}`, level)),
    Skills: levels(skills),
    Facilities: levels(facilities),
    Work: [formatDuration(work)],
    Waiting: wait > 0 ? [formatDuration(wait)] : [],
    'Left over': listCounts(leftovers),
    Steps: steps.map(({ task, harvest, times }) => `${times} × ${harvest ? 'harvest ' : ''}${task}`),
  };
  return Object.entries(rows).flatMap(([heading, entries]) =>
    entries.map((entry, index) => `  ${(index === 0 ? heading : '').padEnd(12)}${entry}`),
  );
}

export function printBill({
  operands: [file, typed, quantity = '1'],
  flags,
  terminal,
  loading,
}: Invocation): ExitStatus {
  const book = loadBook(file, loading);
  const name = findTaskOrItem(book, typed);
  const result = bill(book, name, toNumber(quantity) as number);
  terminal.print(flags.json ? formatJson(result) : joinLines([`${quantity} × ${name}`, ...describe(result)]));
  return EXIT.fine;
}
