import type { HostAction } from '../../model/hooks';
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
  one,
  or,
  pair,
  plain,
  set,
  text,
  unlimited,
  via,
  word,
} from '../../simulation/saves/codec';
import {
  item,
  label,
  modifier,
  named,
  place,
  point,
  points,
  resource,
  skill,
  timer,
} from '../../simulation/saves/names';
import { record, variants } from '../../simulation/saves/record';
import { agent, crew, element, entity, job, reservation, stack } from '../../simulation/saves/references';
import type { Opening } from '../../simulation/saves/sessions';
import type { Crew } from '../../world/crews';
import type * as Records from '../../world/records';
import { walkOf } from '../../world/travel';

const basics = {
  id: text,
  serial: finite,
  at: point,
  place,
  faction: label,
  modifiers: fixed(record<Records.ActiveModifier>({ modifier, until: unlimited })),
  modifierTimer: timer('modifier'),
  data: maybe(plain()),
  gone: flag,
  jobs: maybe(set(job)),
};
const thingBasics = { ...basics, owner: label, forbidden: flag, page: derived(0) };

/** Numbers by skill index, saved by name. */
function bySkill<Value extends number | undefined>(none: Value): Codec<Value[]> {
  const fresh = ({ scheduler }: Opening): Value[] => Array.from(scheduler.world.book.skills, () => none);
  const codec = via<Value[], [Parameters<typeof skill.save>[0], number][]>(
    many(pair(skill, finite)),
    (values, { scheduler }) =>
      [...scheduler.world.book.skills.values()].flatMap((each) =>
        (values[each.index] ?? none) === none ? [] : [[each, values[each.index] as number]],
      ),
    (entries, from, owner) => {
      const values = fresh(from);
      for (const [each, value] of entries)
        if (!from.misses(each, (owner as Records.Agent).id)) values[each.index] = value as Value;
      return values;
    },
  );
  return { ...codec, fresh };
}

const agentRow = record<Records.Agent>({
  type: word('agent'),
  ...basics,
  alive: or(true, flag),
  speed: one,
  radius: count,
  carry: unlimited,
  levels: bySkill<number>(0),
  xp: bySkill<number | undefined>(undefined),

  levelTimer: timer('level'),
  stacks: many(stack),
  allowed: maybe(list(text)),
  preferences: map(text, finite),
  crew: maybe(crew),
  job: maybe(job),
  route: many(
    record<Records.Stop>({
      type: word('pick', 'deliver', 'drop', 'shed', 'work', 'stand'),
      at: point,
      reservations: many(reservation),
      store: maybe(element),
    }),
  ),
  state: choice('idling', 'going', 'picking', 'delivering', 'working'),
  since: count,
  span: count,
  timer: timer('action'),
  walk: maybe(via(points, ({ path }) => [...path], walkOf)),
  hosted: maybe(record<Records.Agent['hosted'] & {}>({ action: plain<HostAction>(), share: count, at: maybe(point) })),
  walked: count,
});

export const entityRow = variants<Records.Entity>({
  agent: agentRow,
  stack: record<Records.Stack>(
    {
      type: word('stack'),
      ...thingBasics,
      item,
      level: one,
      quantity: one,
      holder: maybe(entity as Codec<Records.Agent | Records.Element>),
      deliveredTo: maybe(point),
      expiry: timer('stack-expiry'),
      pool: derived(),
      heldSlot: derived(0),
      reservedSlot: derived(0),
    },
    (blank) => ({ ...blank }),
  ),
  element: record<Records.Element>(
    {
      type: word('element'),
      ...thingBasics,
      kind: maybe(named('elements')),
      level: one,
      visuals: fixed(text),
      stacks: many(stack),
      temporary: flag,
    },
    (blank) => ({ ...blank }),
  ),
  node: record<Records.ResourceNode>({
    type: word('node'),
    ...thingBasics,
    resource,
    stock: unlimited,
    expiry: timer('expire'),
    generation: count,
  }),
});

export const crewRow = record<Crew>({
  profile: derived(),
  place,
  members: set(agent),
  sample: agent,
  fastest: one,
  free: set(agent),
  freeIndex: derived(),
});
