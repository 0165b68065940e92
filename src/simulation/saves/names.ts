import { defineBook } from '../../book';
import type { Book, ModifierCheck } from '../../model/book';
import type { Position } from '../../model/definitions';
import { type Point, toPoint, toPosition } from '../../model/space';
import { DEFAULT_PRIORITY } from '../../scheduler/jobs';
import type { Timer } from '../../world/clock';
import type { Place } from '../../world/place';
import { MAIN } from '../../world/world';
import type { Loss } from '../api';
import { type Codec, choice, finite, flag, list, maybe, or, pair, text, via } from './codec';
import { expected } from './damage';
import { record } from './record';
import type { Opening } from './sessions';

export const SECTIONS = ['items', 'skills', 'modifiers', 'elements', 'resources', 'needs', 'tasks'] as const;

export type Section = (typeof SECTIONS)[number];
type Entry<Name extends Section> = Book[Name] extends ReadonlyMap<string, infer Value> ? Value : never;

const BLANKS = { resources: { yields: {} }, needs: { lasts: 1, seek: 1, urgent: 0, task: 'x' } } as const;

/** An entry of the book, by name. One that is gone gets a blank in its stead, until what uses it is cleared away. */
export function named<Name extends Section>(section: Name): Codec<Entry<Name>> {
  return {
    save: (entry) => (entry as { name: string }).name,
    load: (json, from) =>
      (from.scheduler.world.book[section].get(json as string) ??
        blankFor(section, text.load(json, from), from)) as Entry<Name>,
  };
}

function blankFor(section: Section, name: string, from: Opening): unknown {
  const key = `${section} ${name}`;
  if (!from.blanks.has(key)) {
    const blanks = defineBook({ tasks: { x: {} }, [section]: { x: BLANKS[section as 'needs'] ?? {} } } as never);
    const index = from.scheduler.world.book[section].size + from.missing.size;
    const kind = section.slice(0, -1) as Loss['kind'];
    from.blanks.set(key, from.noteMissing({ ...blanks[section].get('x'), name, index }, kind, name));
  }
  return from.blanks.get(key);
}

export const item = named('items');
export const skill = named('skills');
export const modifier = named('modifiers');
export const resource = named('resources');
export const need = named('needs');

export const label = maybe(text);

/** Agents may walk, and nodes respawn, beyond the range that input is held to. */
function isPosition(json: unknown): json is Position {
  return Array.isArray(json) && Number.isFinite(json[0]) && Number.isFinite(json[1]) && Number.isFinite(json[2] ?? 0);
}

export const point: Codec<Point> = {
  save: toPosition,
  load: (json) => (isPosition(json) ? toPoint(json) : expected('a position', json)),
};
export const points = list(point);

export const place: Codec<Place> = {
  save: ({ name }) => (name === MAIN ? undefined : name),
  load: (json, from) => from.scheduler.world.place(text.load(json, from)),
  fresh: ({ scheduler }) => scheduler.world.place(MAIN),
};

export const modifierCheck = record<ModifierCheck>({ modifier, is: flag, on: choice('target', 'agent', 'facility') });

/** When it is due, and its turn among those due together: -1 once it has gone off or been cancelled. */
export function timer(kind: string): Codec<Timer | undefined> {
  return maybe(
    via<Timer, [number, number]>(
      pair(finite, finite),
      ({ time, serial, slot }) => [time, slot < 0 ? -1 : serial],
      ([time, serial], from, subject) => {
        const timer = { kind, subject, time, serial, slot: -1 };
        if (serial >= 0) from.timers.push(timer);
        return timer;
      },
    ),
  );
}

export const priority = or(DEFAULT_PRIORITY, finite);
