import { tuneBook } from '../../book';
import { copyOf, type Fields } from '../../book/values';
import type { Book } from '../../model/book';
import type { BookChanges } from '../../model/definitions';
import type { Hooks } from '../../model/hooks';
import { InputError, reject } from '../../model/input-error';
import { changePolicy } from '../../scheduler/directions';
import { Queues } from '../../scheduler/queues';
import { policyNamed, type Yard } from '../../scheduler/yard';
import { GridMap } from '../../world/grid/grid-map';
import { messageOf, type Outbox } from '../../world/world';
import type { Loss } from '../api';
import { nameOfPolicy, newYard } from '../setup';
import { fields, items, type Shape, text } from './codec';
import { revive } from './definitions';
import { entityRow } from './entities';
import { differences } from './fingerprint';
import { FORMAT, type Header, header, indexes, ROWS, schedulerState, worldState } from './format';
import { jobRow } from './jobs';
import { link } from './link';
import { clearAway, revise, takeBackActions } from './revise';
import { Opening } from './sessions';
import { type Choices, sealOf } from './write';

export interface Opened {
  readonly yard: Yard;
  readonly drift: number;
  readonly stale: boolean;
  readonly choices: Choices;
  readonly losses: readonly Loss[];
}

/** What a save is opened into. With `tuned`, the book has the save's tunes in it already. */
export interface Destination {
  readonly book: Book;
  readonly tuned?: boolean;
  readonly hooks: Hooks;
  readonly outbox?: Outbox;
}

export function openSave(json: unknown, destination: Destination): Opened {
  const save = fields.load(json, new Opening({}, ROWS));
  if (save.format !== FORMAT) {
    const newer = typeof save.format === 'number' && save.format > FORMAT;
    reject(
      ['save', 'format'],
      newer
        ? `is ${save.format}, from a newer Taskwright; this one reads format ${FORMAT}`
        : `expected ${FORMAT}; this is not a Taskwright save`,
    );
  }
  const from = new Opening(save, ROWS);
  try {
    return open(save, from, destination);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return from.fail(`is damaged (${messageOf(error)})`);
  }
}

function open(save: Fields, from: Opening, destination: Destination): Opened {
  const { hooks, outbox } = destination;
  const head = from.read('header', header, save.header);
  verify(save, from, ['header']);
  const { book, tunes } = destination.tuned ? { ...head, book: destination.book } : tuned(destination.book, head, from);
  const changes = differences(head.book, book);
  const yard = newYard(book, head.settings, hooks, head.map && new GridMap(...head.map), outbox);
  const { world, jobs } = yard;
  yard.queues = new Queues(world, head.policy !== 'oldest');
  from.yard = yard;
  from.revised = changes.size > 0;

  const fillers = [
    declare(from, 'entities', save, entityRow, world.entities),
    declare(from, 'jobs', save, jobRow, jobs.open),
    declare(from, 'archive', save, jobRow, jobs.archive),
  ];
  // Places come into being as they are named, and their order counts.
  for (const place of (save.indexes as { places?: Fields[] })?.places ?? []) world.place(place?.name as string);
  for (const fill of fillers) fill();
  const saved = from.read('indexes', indexes, save.indexes);
  from.read('world', { load: (json) => worldState.fill(world, json, from) }, save.world);
  from.read('scheduler', { load: (json) => schedulerState.fill(yard, json, from) }, save.scheduler);
  world.facts = copyOf(save.facts === undefined ? from.fail('has no "facts"') : save.facts, ['save', 'facts']);
  verify(save, from, ['entities', 'jobs', 'archive', 'world', 'scheduler', 'indexes', ...Object.keys(ROWS)]);

  link(from, saved);
  const policy = restorePolicy(from, head, hooks);
  takeBackActions(yard);
  if (from.ghosts.size > 0) clearAway(from, head.solid);
  if (from.revised) revise(from, changes, head);
  const stale = saved.stale || from.revised || policy !== head.policy;
  return { yard, drift: saved.drift, stale, choices: { policy, switched: head.switched, tunes }, losses: from.losses };
}

/** Enters blank records under their ids, so that any can be referred to. Returns the function that fills them in. */
function declare<Value>(
  from: Opening,
  section: string,
  save: Fields,
  shape: Shape<Value>,
  byId: Map<string, Value>,
): () => void {
  const rows = from.read(section, items, save[section]);
  const each = <Result>(load: (row: unknown, index: number) => Result): Result[] => {
    from.path = ['save', section, 0];
    const results = rows.map((row, index) => {
      from.path[2] = index;
      return load(row, index);
    });
    from.path = ['save'];
    return results;
  };
  const blanks = each((row) => {
    const blank = shape.blank(row, from);
    byId.set(from.read('id', text, fields.load(row, from).id), blank);
    return blank;
  });
  return () => each((row, index) => shape.fill(blanks[index], row, from));
}

/** Catches the damage that leaves every field well formed. */
function verify(save: Fields, from: Opening, sections: readonly string[]): void {
  if (save.checksums === undefined) return;
  const checksums = from.read('checksums', fields, save.checksums);
  for (const name of sections)
    if (sealOf(save[name]) !== checksums[name]) reject(['save', name], 'is damaged: it does not match its checksum');
}

function tuned(base: Book, head: Header, from: Opening): { book: Book; tunes: Header['tunes'] } {
  let book = base;
  const tunes = head.tunes.filter((changes, index) => {
    try {
      book = tuneBook(book, revive(changes, book) as BookChanges);
      return true;
    } catch (error) {
      from.lose('tune', `${index + 1}`, undefined, `A tune no longer fits the book: ${messageOf(error)}`);
      return false;
    }
  });
  return { book, tunes };
}

/** The hook's policy, unless the game had switched from it. */
function restorePolicy(from: Opening, { policy: was, switched, settings }: Header, hooks: Hooks): Header['policy'] {
  const { yard } = from;
  const given = switched && was !== 'own' ? undefined : hooks.policy;
  const name = was === 'own' ? settings.policy : was;
  if (!given && was === 'own')
    from.lose('policy', was, undefined, `The game's own policy was not given, so it is now ${name}.`);
  const now = nameOfPolicy(given ?? name);
  yard.policy = given ?? policyNamed(name);
  if (now !== was) changePolicy(yard, yard.policy);
  return now;
}
