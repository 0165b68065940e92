import type { Cursor } from '../../model/agenda';
import { ShortMap } from '../../model/short-map';
import { samePoint } from '../../model/space';
import {
  type Codec,
  choice,
  count,
  derived,
  finite,
  fixed,
  flag,
  list,
  many,
  map,
  maybe,
  number,
  or,
  pair,
  text,
  via,
} from '../../simulation/saves/codec';
import { cursor } from '../../simulation/saves/cursors';
import { label, modifierCheck, need, place, point, priority, skill, timer } from '../../simulation/saves/names';
import { deed, outcome, task } from '../../simulation/saves/recipes';
import { record } from '../../simulation/saves/record';
import {
  agent,
  crew,
  element,
  entity,
  job,
  reason,
  reservation,
  thing,
  wakeCondition,
} from '../../simulation/saves/references';
import type { Job, ModifierCondition, Reservation, Stage, WakeCondition } from '../../world/job-records';

const conditions = fixed(record<ModifierCondition>({ subject: entity, check: modifierCheck }));
const ids = fixed(text);

/** Left out of a job wherever it is just what the job's other fields imply. Those are filled in by `link`. */
function unless<Value>(isImplied: (value: Value, job: Job) => boolean, codec: Codec<Value>): Codec<Value> {
  return {
    save: (value, to, owner) => (isImplied(value, owner as Job) ? undefined : codec.save(value, to)),
    load: codec.load,
    optional: true,
  };
}

const stage = record<Stage>({
  kind: choice('work', 'wait', 'haul'),
  seconds: maybe(finite),
  name: or('', text),
  maker: or('', text),
  target: maybe(entity),
  facility: maybe(element),
  centre: maybe(point),
  trains: many(skill),
  restores: maybe(map(need, finite)),
  deed,
  conditions,
  outcomes: many(outcome),
  harvests: flag,
  closes: flag,
  keeps: maybe(element),
  review: flag,
  sharesLoads: flag,
  stays: count,
  rest: count,
  next: maybe(point),
  after: maybe(cursor),
});

export const jobRow = record<Job>(
  {
    id: text,
    serial: finite,
    status: choice('pending', 'blocked', 'claimed', 'in-progress', 'complete', 'cancelled', 'failed'),
    parent: label,
    children: many(text),
    seniority: unless((value, { serial }) => value === serial, finite),
    origin: choice('posted', 'order', 'need', 'hauling', 'child'),
    kind: choice('task', 'chore', 'load', 'personal'),
    task,
    type: or('general', text),
    priority,
    ownPriority: unless((value, owner) => value === owner.priority, finite),
    place,
    faction: label,
    target: maybe(entity),
    pinned: maybe(agent),
    after: ids,

    reason: maybe(reason),
    postedAt: count,
    startedAt: maybe(finite),
    endedAt: maybe(finite),
    workers: ids,
    cursor: unless<Cursor>(
      ({ frame, index }, { status }) => status === 'complete' || (index === 0 && !frame.parent),
      cursor,
    ),
    progress: maybe(map(text, finite)),
    favoured: fixed(finite),
    chosen: fixed(finite),
    home: maybe(point),
    next: maybe(point),
    facility: maybe(element),
    reservations: many(reservation),
    agent: maybe(agent),
    stage: maybe(stage),
    foreseen: conditions,
    timer: timer('waited'),
    halted: maybe(reason),
    assigned: maybe(record<Job['assigned'] & {}>({ agent, serial: finite })),
    carrier: maybe(agent),

    setbacks: count,

    left: maybe(finite),

    passedOver: count,
    queue: derived(),
    slot: derived(-1),
    at: unless((at, { target }) => target !== undefined && samePoint(at, target.at), point),
    wakeConditions: fixed(wakeCondition),
  },
  (blank) => ({ ...blank }),
);

export const reservationRow = record<Reservation>(
  {
    job,
    kind: choice('material', 'tool', 'slot', 'harvest', 'room', 'turn', 'cargo'),
    thing,
    quantity: or(1, finite),
    use: choice('now', 'both', 'later', 'ahead'),
  },
  (blank) => ({ ...blank }),
);

export const wakeConditionRow = record<WakeCondition>({
  subject: derived(),
  crew: maybe(crew),
  reason,
  watches: via(
    list(pair(text, number)),
    (watches) => [...watches],
    (entries) => entries.reduce((watches, entry) => watches.set(...entry), new ShortMap<string, number>()),
  ),
  timer: timer('wake'),
});
