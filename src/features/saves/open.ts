import { tuneBook } from '../../book';
import type { Book } from '../../model/book';
import type { BookChanges } from '../../model/definitions';
import type { Hooks } from '../../model/hooks';
import { copyOf, type Fields, isRecord } from '../../model/input/values';
import { reject } from '../../model/input-error';
import { changePolicy } from '../../scheduler/directions';
import { Queues } from '../../scheduler/queues';
import { policyNamed, type SchedulerState } from '../../scheduler/state';
import type { Loss } from '../../simulation/api';
import { type Choices, type Feature, featuresOf } from '../../simulation/feature';
import { fields, loadPart } from '../../simulation/saves/codec';
import { expected, fail, placed, within } from '../../simulation/saves/damage';
import { revive } from '../../simulation/saves/definitions';
import { Opening } from '../../simulation/saves/sessions';
import { nameOfPolicy, newScheduler } from '../../simulation/setup';
import { messageOf, type Outbox } from '../../world/world';
import { entityRow } from './entities';
import { differences } from './fingerprint';
import { FORMAT, type Header, header, indexes, rowsWith, schedulerState, worldState } from './format';
import { fromFormat1 } from './from-format-1';
import { jobRow } from './jobs';
import { link } from './link';
import { clearAway, revise } from './revise';
import { declare, fill, verify } from './sections';

export interface Opened {
  readonly scheduler: SchedulerState;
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
  readonly features: readonly Feature[];
  readonly outbox?: Outbox;
}

export function openSave(json: unknown, destination: Destination): Opened {
  try {
    return open(checkedFormat(json), destination);
  } catch (error) {
    throw placed([], error);
  }
}

function checkedFormat(json: unknown): Fields {
  if (!isRecord(json)) return expected('an object', json);
  const { format } = json;
  if (format === FORMAT) return json;
  if (format === 1) return fromFormat1(json);
  return reject(
    ['format'],
    typeof format === 'number' && format > FORMAT
      ? `is ${format}, from a newer Taskwright; this one reads up to format ${FORMAT}`
      : `expected 1 to ${FORMAT}; this is not a Taskwright save`,
  );
}

function open(save: Fields, destination: Destination): Opened {
  const { hooks, outbox, features } = destination;
  const from = new Opening(save, rowsWith(features));
  const head = loadPart('header', header.load, save.header, from);
  verify(save, 'header');
  const { book, tunes } = destination.tuned ? { ...head, book: destination.book } : tuned(destination.book, head, from);
  const changes = differences(head.book, book);
  const scheduler = newScheduler({ book, settings: head.settings, hooks, map: head.map }, features, outbox);
  const { world, jobs } = scheduler;
  scheduler.queues = new Queues(world, head.policy);
  from.scheduler = scheduler;
  from.revised = changes.size > 0;

  const tables = [
    declare(from, 'entities', entityRow, world.entities),
    declare(from, 'jobs', jobRow, jobs.open),
    declare(from, 'archive', jobRow, jobs.archive),
  ];
  // Places come into being as they are named, and their order counts.
  for (const place of (save.indexes as { places?: Fields[] })?.places ?? []) world.place(place?.name as string);
  const seals = tables.map((table) => fill(from, table));
  const saved = loadPart('indexes', indexes.load, save.indexes, from);
  within('world', () => worldState.fill(world, save.world, from));
  within('scheduler', () => schedulerState.fill(scheduler, save.scheduler, from));
  within('features', () => fillFeatures(from, fields.load(save.features, from)));
  world.facts = copyOf(save.facts === undefined ? fail('has no "facts"') : save.facts, ['facts']);
  for (const [index, { section }] of tables.entries()) verify(save, section, seals[index]);
  // A save has no rows for a feature that its simulation lacked.
  const rows = Object.keys(from.rows).filter((name) => name in save || name in Object(save.checksums));
  for (const section of ['world', 'scheduler', 'features', 'indexes', ...rows]) verify(save, section);

  // The checksum of an empty list is also that of a list of empty lists.
  const stray = save.checksums
    ? Object.keys(from.rows).find((name) => name in save && from.section(name).values.includes(undefined))
    : undefined;
  if (stray) reject([stray], 'is damaged: it has a row that nothing refers to');
  link(from, saved);
  for (const job of scheduler.jobs.open.values()) scheduler.on.countJob(scheduler, job, 1);
  for (const { section } of featuresOf(world)) section?.link?.(scheduler);
  const policy = restorePolicy(from, head, hooks);

  if (from.missing.size > 0) clearAway(from, head.solid);
  if (from.revised) revise(from, changes, head);
  const stale = saved.stale || from.revised || policy !== head.policy;
  return {
    scheduler,
    drift: saved.drift,
    stale,
    choices: { policy, switched: head.switched, tunes },
    losses: from.losses,
  };
}

function fillFeatures(from: Opening, saved: Fields): void {
  const { world } = from.scheduler;
  const features = featuresOf(world);
  for (const name in saved)
    if (holdsAnything(saved[name]) && !features.some((each) => each.name === name))
      reject([name], `the save needs the "${name}" feature, which was not given`);
  for (const { name, section } of features)
    if (section && name in saved) within(name, () => section.shape.fill(section.stateOf(world), saved[name], from));
}

function holdsAnything(state: unknown): boolean {
  return Object.values(Object(state)).some((field) => !Array.isArray(field) || field.length > 0);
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
  const { scheduler } = from;
  const given = switched && was !== 'own' ? undefined : hooks.policy;
  const name = was === 'own' ? settings.policy : was;
  if (!given && was === 'own')
    from.lose('policy', was, undefined, `The game's own policy was not given, so it is now ${name}.`);
  const now = nameOfPolicy(given ?? name);
  scheduler.policy = given ?? policyNamed(name);
  if (now !== was) changePolicy(scheduler, scheduler.policy);
  return now;
}
