import { Roster, readAdditions, readJob, readOrder, readUpdate, tuneBook } from '../book';
import type { Scripted } from '../book/lint';
import { findEntity, MAIN, placePoint } from '../book/read/references';
import { commandSchemas } from '../book/shape';
import type { Book } from '../model/book';
import type { Position } from '../model/definitions';
import type { Checker } from '../model/input/checker';
import type { EntityType, Known } from '../model/seeds';
import type { ScriptCommands } from '../testing/scenario';
import { attempt } from './attempt';
import { isGeneratedId } from './check-expect';
import { type Fields, getOwn } from './data';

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
export class Rehearsal {
  readonly scripted: Scripted[] = [];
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
    this.keep(() => readAdditions(this.book, additions, this.known));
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
    const seed = this.keep(() => readUpdate(this.book, update, entity?.type ?? 'job', this.known));
    if (entity && seed?.place) this.known.entities.set(id, { ...entity, place: seed.place });
  }

  post(job: ScriptCommands['post']): void {
    this.keep(() => readJob(this.book, job, this.known));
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

  private keep<Seed extends Scripted>(read: () => Seed): Seed | undefined {
    const seed = attempt(this.check, read);
    if (seed) this.scripted.push(seed);
    return seed;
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
        const resource = type === 'node' ? this.book.resources.get(kind as string) : undefined;
        this.known.entities.set(id, {
          type,
          resource,
          item: this.book.items.get(item as string),
          place: place as string,
        });
      }
    }
  }
}
