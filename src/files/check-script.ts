import { unknown } from 'valibot';
import { Roster, readAdditions, readJob, readOrder, readUpdate, tuneBook } from '../book';
import type { Checker } from '../book/checker';
import { findEntity, MAIN, placePoint } from '../book/read/references';
import { duration, list } from '../book/schema/parts';
import { commandSchemas } from '../book/shape';
import { show } from '../book/values';
import type { Book } from '../model/book';
import type { Position } from '../model/definitions';
import type { EntityType, Known } from '../model/seeds';
import type { ScriptCommands } from '../testing/scenario';
import { attempt } from './attempt';
import { checkExpect, checkKeys, isGeneratedId } from './check-expect';
import { type Fields, getOwn, isFields } from './data';
import type { Names } from './names';
import { SCRIPT_ENTRY_SHAPE } from './shapes';

const ENTITY_LISTS: Readonly<Record<string, EntityType>> = {
  agents: 'agent',
  stacks: 'stack',
  sites: 'element',
  elements: 'element',
  nodes: 'node',
};

type Identified = Fields & { readonly id: string };

function withIds(list: unknown): Identified[] {
  return Array.isArray(list) ? list.filter((entry) => typeof getOwn(entry, 'id') === 'string') : [];
}

/** Goes through a script's commands without running them, keeping track of the book and of the ids there may be. */
class Rehearsal {
  private readonly known: Roster;

  constructor(
    private readonly check: Checker,
    private book: Book,
    data: Fields,
    bounds: Known['bounds'],
  ) {
    // Ids are taken from the data as written, so that one mistake in the world does not echo through the script.
    this.known = new Roster(bounds);
    this.admit(data.world);
    for (const { id } of withIds(data.jobs)) this.known.jobs.add(id);
    for (const { id } of withIds(data.orders)) this.known.orders.add(id);
  }

  add(additions: ScriptCommands['add']): void {
    // A thing may have been used up by now, which frees its id.
    for (const { id } of Object.values(additions ?? {}).flatMap(withIds)) {
      if (this.known.entity(id)?.type !== 'agent') this.known.entities.delete(id);
    }
    attempt(this.check, () => readAdditions(this.book, additions, this.known));
    this.admit(additions);
  }

  remove(id: string): void {
    this.find(id, 'id', [this.known.entities, this.known.orders]);
    this.known.entities.delete(id);
    this.known.orders.delete(id);
  }

  update(update: ScriptCommands['update']): void {
    const id = getOwn(update, 'id') as string;
    const entity = this.known.entity(id);
    if (!entity && !this.known.hasJob(id)) {
      if (this.check.parse(commandSchemas.update, update)?.id === undefined) return;
      this.check.within('id', () => this.find(id, 'id', [this.known.entities, this.known.jobs]));
      return;
    }
    const seed = attempt(this.check, () => readUpdate(this.book, update, entity?.type ?? 'job', this.known));
    if (entity && seed?.place) this.known.entities.set(id, { ...entity, place: seed.place });
  }

  post(job: ScriptCommands['post']): void {
    attempt(this.check, () => readJob(this.book, job, this.known));
    for (const { id } of withIds([job])) this.known.jobs.add(id);
  }

  order(order: ScriptCommands['order']): void {
    attempt(this.check, () => readOrder(this.book, order, this.known));
    for (const { id } of withIds([order])) this.known.orders.add(id);
  }

  cancel(id: string): void {
    this.find(id, 'job or order', [this.known.jobs, this.known.orders]);
    this.known.orders.delete(id);
  }

  pause(id: string): void {
    this.find(id, 'job', [this.known.jobs]);
  }

  resume(id: string): void {
    this.pause(id);
  }

  assign(order: ScriptCommands['assign']): void {
    const { job, agent } = this.check.parse(commandSchemas.assign, order) ?? {};
    if (job !== undefined) this.check.within('job', () => this.pause(job));
    if (agent !== undefined && !isGeneratedId(agent)) findEntity(this.scope, agent, 'agent', 'agent');
  }

  emergency(types: ScriptCommands['emergency']): void {
    this.check.parse(commandSchemas.emergency, types);
  }

  open(cell: Position): void {
    if (this.check.parse(commandSchemas.open, cell)) placePoint(this.scope, cell, MAIN, 'at');
  }

  close(cell: Position): void {
    this.open(cell);
  }

  tune(changes: ScriptCommands['tune']): void {
    this.book = attempt(this.check, () => tuneBook(this.book, changes)) ?? this.book;
  }

  private get scope(): { book: Book; check: Checker; known: Roster } {
    return { book: this.book, check: this.check, known: this.known };
  }

  private find(id: string, what: string, among: readonly (ReadonlySet<string> | ReadonlyMap<string, unknown>)[]): void {
    if (!this.check.parse(commandSchemas.remove, id) || isGeneratedId(id)) return;
    function* ids(): Iterable<string> {
      for (const each of among) yield* each.keys();
    }
    if (!among.some((each) => each.has(id))) this.check.fault(this.check.unknown(what, id, ids()));
  }

  private admit(world: unknown): void {
    for (const [list, type] of Object.entries(ENTITY_LISTS)) {
      for (const { id, kind, item, place } of withIds(getOwn(world, list))) {
        const resource = type === 'node' ? this.book.resources.get(String(kind)) : undefined;
        this.known.entities.set(id, {
          type,
          resource,
          item: this.book.items.get(String(item)),
          place: place as string,
        });
      }
    }
  }
}

export interface ScriptScope {
  readonly check: Checker;
  readonly names: Names;
  readonly book: Book;
  readonly bounds: Known['bounds'];
}

function readMoment(check: Checker, entry: unknown): number {
  if (!isFields(entry)) return check.fault(`expected { when, COMMAND }, got ${show(entry)}`) ?? 0;
  checkKeys(check, entry, SCRIPT_ENTRY_SHAPE, 'command');
  if (entry.when === undefined) return check.fault('"when" is missing') ?? 0;
  if (Object.keys(entry).length === 1) check.fault('this entry has no command');
  return check.within('when', () => check.parse(duration, entry.when)) ?? 0;
}

export function checkScript({ check, names, book, bounds }: ScriptScope, data: Fields): void {
  const script = check.within('script', () => check.parse(list(unknown()), data.script ?? []));
  if (!script?.length) return;
  const rehearsal = new Rehearsal(check, book, data, bounds);
  const moments = check.each('script', script, (entry) => readMoment(check, entry));
  const inTimeOrder = [...script.keys()].sort((a, b) => moments[a] - moments[b]);

  function checkEntry(entry: Fields): void {
    checkExpect(check, names, entry.expect);
    for (const key in entry) {
      if (key === 'expect' || !Object.hasOwn(commandSchemas, key)) continue;
      check.within(key, () => rehearsal[key as keyof ScriptCommands](entry[key] as never));
    }
  }

  check.within('script', () => {
    for (const index of inTimeOrder) {
      const entry = script[index];
      if (isFields(entry)) check.within(index, () => checkEntry(entry));
    }
  });
}
