import type { BookChanges, Position } from '../../model/definitions';
import type { EntityDefinition, Update } from '../../model/world-definitions';
import type { ScriptCommands, ScriptEntry } from '../scenario';
import { type Cast, LISTS, type List } from './cast';
import { Dice, tableOf } from './dice';
import { carry, FACTIONS, holding, modifiers, needs, newMember, PLACES, wantedBy } from './entities';
import { newJob, newOrder } from './jobs';

export type CommandName = keyof ScriptCommands;

type Change = Omit<Update, 'id'>;

/** A little way from where it began, which is where most things still are. */
function nudged(cast: Cast, dice: Dice, list: List, id: string): Position {
  const { at } = cast.members[list].find((member) => member.id === id) as EntityDefinition;
  return [at[0] + dice.between(0, 4) / 10, ...at.slice(1)];
}

function changesTo(cast: Cast, dice: Dice, list: List | 'jobs', id: string): Change[] {
  const faction = dice.pick([null, ...FACTIONS]);
  const division = cast.divided ? [{ faction }, { place: dice.pick(PLACES) }] : [];
  if (list === 'jobs') return [{ priority: dice.between(1, 9) }, ...division.slice(0, 1)];
  const placed = [
    { at: cast.position(dice) },
    { at: nudged(cast, dice, list, id) },
    { modifiers: modifiers(cast, dice) },
    ...division,
  ];
  if (list === 'agents') {
    return [
      ...placed,
      { speed: dice.between(1, 3) },
      { carry: dice.chance(30) ? null : carry(cast, dice) },
      { skills: tableOf(dice.some(cast.book.skills.keys(), 2), () => dice.between(0, 3)) },
      { needs: needs(cast, dice) },
      { holding: holding(cast, dice) },
      { allowed: dice.chance(30) ? null : dice.some(cast.types, 3) },
      { preferences: tableOf(dice.some(cast.types, 2), () => dice.between(-2, 2)) },
    ];
  }
  const owned = [...placed, { forbidden: !dice.chance(40) }, { owner: dice.pick([null, ...cast.ids('agents')]) }];
  if (list === 'stacks') return [...owned, { quantity: dice.between(0, 9) }, { level: dice.between(1, 3) }];
  if (list === 'nodes') return [...owned, { stock: dice.between(0, 3) }];
  return list === 'sites' ? owned : [...owned, { level: dice.between(1, 3) }];
}

function update(cast: Cast, dice: Dice): Update | undefined {
  const idsOf = (list: List | 'jobs'): string[] => (list === 'jobs' ? cast.jobs : cast.ids(list));
  const list = dice.pick([...LISTS, 'jobs' as const].filter((each) => idsOf(each).length > 0));
  const id = list && dice.pick(idsOf(list));
  return list && id ? { id, ...dice.pick(changesTo(cast, dice, list, id)) } : undefined;
}

function tune({ book }: Cast, dice: Dice): BookChanges | undefined {
  const number = dice.between(1, 6);
  const fields = [
    ['items', 'weight'],
    ['items', 'carry'],
    ['skills', 'speedPerLevel'],
    ['modifiers', 'lasts'],
    ['resources', 'time'],
  ] as const;
  const [section, field] = dice.pick(fields);
  const name = dice.pick(book[section].keys());
  return name === undefined ? undefined : { [section]: tableOf([name], () => ({ [field]: number })) };
}

const COMMANDS: { readonly [Name in CommandName]: (cast: Cast, dice: Dice) => ScriptCommands[Name] | undefined } = {
  remove: (cast, dice) => dice.pick([...cast.ids(...LISTS), ...cast.orders]),
  cancel: (cast, dice) => dice.pick([...cast.jobs, ...cast.orders]),
  pause: (cast, dice) => dice.pick(cast.jobs),
  resume: (cast, dice) => dice.pick(cast.paused),
  post: (cast, dice) => newJob(cast, dice, dice.pick(cast.tasks)),
  add(cast, dice) {
    const list = dice.pick(['stacks', 'stacks', ...LISTS]);
    const members = newMember(cast, dice, list, wantedBy(cast, cast.tasks));
    return members.length > 0 ? { [list]: members } : undefined;
  },
  update,
  assign(cast, dice) {
    const [job, agent] = [dice.pick(cast.jobs), dice.pick(cast.ids('agents'))];
    return job && agent ? { job, agent } : undefined;
  },
  emergency: (cast, dice) => dice.some(cast.types, 2),
  order: newOrder,
  close: (cast, dice) => cast.map && cast.position(dice),
  open: (cast, dice) => cast.map && cast.position(dice),
  tune,
};

/** Every command. Those that can do the most come up more often. */
export const ALL_COMMANDS = [
  ...Object.keys(COMMANDS),
  'add',
  'add',
  'post',
  'update',
  'update',
  'update',
] as CommandName[];

/** Commands in time order, each about the cast as it may be by then. */
export function newScript(cast: Cast, rolls: readonly number[][], names: readonly CommandName[]): ScriptEntry[] {
  const timed = rolls.map((each) => {
    const dice = new Dice(each);
    const latest = dice.chance(50) ? 2 * cast.span(dice) : 20;
    return { dice, when: dice.between(0, latest) + (dice.chance(20) ? 0.5 : 0) };
  });
  return timed
    .sort((a, b) => a.when - b.when)
    .flatMap(({ dice, when }): ScriptEntry[] => {
      const name = dice.pick(names);
      const argument = name && COMMANDS[name](cast, dice);
      if (name === 'pause' && typeof argument === 'string') cast.paused.push(argument);
      return name && argument !== undefined ? [{ when, [name]: argument }] : [];
    });
}
