import type { Book, Item, Task } from '../../model/book';
import type { BookDefinition } from '../../model/definitions';
import { Checker } from '../../model/input/checker';
import type { Scope } from '../../model/input/lookups';
import { show } from '../../model/input/values';
import { appendAt } from '../../model/lists';
import type { Kind } from '../../model/steps';
import { describeCycle, findCycles } from '../cycles';
import { bookSchema, type Sections } from '../schema/book';
import { outcomeSchemas, stepSchemas } from '../schema/steps';
import { SECTION_READERS, type Section, type SectionReader } from './sections';
import { checkRecursion, findMakers } from './task-graph';

function readKinds(check: Checker, given: readonly Kind[] | undefined): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  if (given && !Array.isArray(given)) check.fault(`expected a list, got ${show(given)}`, 'kinds');
  check.each('kinds', Array.isArray(given) ? given : [], (kind: Kind) => {
    if (typeof kind !== 'function' || typeof kind.kind !== 'string') {
      check.fault(`expected a kind made with createDomain, got ${show(kind)}`);
    } else if (Object.hasOwn(stepSchemas, kind.kind) || Object.hasOwn(outcomeSchemas, kind.kind)) {
      check.fault(`${show(kind.kind)} is built in; choose another name`);
    } else if ((kinds.get(kind.kind) ?? kind) !== kind) {
      check.fault(`two kinds are named ${show(kind.kind)}`);
    } else kinds.set(kind.kind, kind);
  });
  return kinds;
}

/** Empty entries, so that any can be referred to before it is compiled, with no recursion. */
function declare<Entry>(section: ReadonlyMap<string, unknown> | undefined): Map<string, Entry> {
  return new Map([...(section?.keys() ?? [])].map((name) => [name, { name } as Entry]));
}

function listProviders(sections: Sections, items: ReadonlyMap<string, Item>): Map<string, Item[]> {
  const providers = new Map([...items].map(([name, item]) => [name, [item]]));
  for (const [name, item] of items) {
    for (const category of sections.items?.get(name)?.provides?.keys() ?? []) {
      if (category !== name) appendAt(providers, category, item);
    }
  }
  return providers;
}

function fillSection<Name extends Section>(scope: Scope, sections: Sections, section: Name): void {
  const { book, check } = scope;
  const read: SectionReader<Name> = SECTION_READERS[section];
  let index = 0;
  check.within(section, () => {
    for (const [name, entry] of book[section]) {
      const given = (sections[section]?.get(name) ?? {}) as Parameters<typeof read>[1];
      check.within(name, () => Object.assign(entry, read(scope, given, name, index++)));
    }
  });
}

/** A ring of timers that all run out at once would never let the clock move on. */
function checkTimers<Entry extends { readonly name: string }>(
  check: Checker,
  [section, field]: readonly [Section, string],
  entries: ReadonlyMap<string, Entry>,
  atOnce: (entry: Entry) => Entry | undefined,
): void {
  const instant = [...entries.values()].filter(atOnce);
  for (const cycle of findCycles(new Map(instant.map((entry) => [entry, [atOnce(entry)]])))) {
    const names = cycle.map(({ name }) => name);
    check.fault(`this cycle takes no time (${describeCycle(names)})`, section, names[0], field);
  }
}

/** Keeps `source`, which must be a private copy. */
export function compileBook(source: BookDefinition, kinds: readonly Kind[] | undefined): Book {
  const check = new Checker();
  const sections = check.parse(bookSchema, source) ?? {};
  const items = declare<Item>(sections.items);
  const book: Book & { makers: readonly (readonly Task[])[] } = {
    items,
    skills: declare(sections.skills),
    modifiers: declare(sections.modifiers),
    elements: declare(sections.elements),
    resources: declare(sections.resources),
    needs: declare(sections.needs),
    tasks: declare(sections.tasks),
    kinds: readKinds(check, kinds),
    providers: listProviders(sections, items),
    makers: [],
    source,
  };
  const scope = { book, check };
  for (const section of Object.keys(SECTION_READERS) as Section[]) fillSection(scope, sections, section);
  checkTimers(check, ['items', 'spoils'], items, ({ spoils }) => (spoils?.after === 0 ? spoils.into : undefined));
  checkTimers(check, ['modifiers', 'then'], book.modifiers, ({ lasts, next }) => (lasts === 0 ? next : undefined));
  checkRecursion(scope);
  check.finish(book).makers = findMakers(book);
  return book;
}
