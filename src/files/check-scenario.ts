import { defineBook, readSetup } from '../book';
import { type Finding, lintBook, type Scripted } from '../book/lint';
import { warning } from '../book/lint/finding';
import { boundsOf } from '../book/read/roster';
import { bookSections } from '../book/schema/book';
import type { BookDefinition, Table } from '../model/definitions';
import { Checker } from '../model/input/checker';
import { duration } from '../model/input/leaves';
import type { SetupSeed } from '../model/seeds';
import type { Kind } from '../model/steps';
import type { Scenario } from '../testing/scenario';
import { attempt } from './attempt';
import { checkExpect, checkKeys } from './check-expect';
import { checkScript } from './check-script';
import { type Fields, getOwn, isRecord } from './data';
import type { Names } from './names';
import { FILE_SHAPE } from './shapes';

function withEach<Value>(table: unknown, value: (entry: unknown) => Value): Table<Value> {
  const entries = Object.entries(isRecord(table) ? table : {}).filter(([name]) => name !== '');
  return Object.fromEntries(entries.map(([name, entry]) => [name, value(entry)]));
}

/** A book with the same names and nothing else, so that the world can be checked even when its book is faulty. */
function standIn({ items, skills, modifiers, elements, resources, needs, tasks }: Fields): BookDefinition {
  const emptyTasks = withEach(tasks, () => ({}));
  const [task = 'none'] = Object.keys(emptyTasks);
  return {
    items: withEach(items, (item) => ({ provides: withEach(getOwn(item, 'provides'), () => 1) })),
    skills: withEach(skills, () => ({})),
    modifiers: withEach(modifiers, () => ({})),
    elements: withEach(elements, () => ({})),
    resources: withEach(resources, () => ({ yields: {} })),
    needs: withEach(needs, () => ({ lasts: 1, seek: 1, urgent: 0, task })),
    tasks: { ...emptyTasks, [task]: {} },
  };
}

function lintScenario(scenario: Scenario, setup: SetupSeed | undefined, scripted: readonly Scripted[]): Finding[] {
  const { book, world, script } = scenario;
  if (Object.keys({ ...scenario, ...book.source }).length === 1) return [warning([], 'this file is empty')];
  // Once the book is tuned, what its world lacks at the start proves nothing.
  if (!world || script?.some(({ tune }) => tune)) return lintBook(book);
  return lintBook(book, setup, scripted);
}

export interface Checked {
  readonly scenario: Scenario;
  lint(): Finding[];
}

/** Compiles the book in merged data, and checks all the rest against it. Throws an `InputError`. */
export function checkScenario(data: Fields, names: Names, kinds: readonly Kind[]): Checked {
  const check = new Checker();
  checkKeys(check, data, FILE_SHAPE);
  const entries = Object.entries(data).filter(([key]) => key !== 'include' && key !== '$schema');
  const definition = Object.fromEntries(entries.filter(([key]) => Object.hasOwn(bookSections, key)));
  const rest = Object.fromEntries(entries.filter(([key]) => !Object.hasOwn(bookSections, key)));

  const compiled = attempt(check, () => defineBook(definition, { kinds }));
  const book = compiled ?? attempt(new Checker(), () => defineBook(standIn(definition), { kinds }));
  const setup = book && attempt(check, () => readSetup(book, rest));
  const bounds = boundsOf(setup?.world.map);
  const scripted = book ? checkScript({ check, names, book, bounds }, rest) : [];
  if (rest.until !== undefined) check.within('until', () => check.parse(duration, rest.until));
  checkExpect(check, names, rest.expect);
  const scenario: Scenario = { ...rest, book: check.finish(compiled) };
  return { scenario, lint: () => lintScenario(scenario, setup, scripted) };
}
