import type { Table } from '../../model/definitions';
import type { Additions, AgentDefinition, EntityDefinition, ThingDefinition } from '../../model/world-definitions';
import { type Traits, traitsOf } from '../../tasks/traits';
import type { Cast, List } from './cast';
import { type Dice, lean, tableOf } from './dice';

export const PLACES = ['cellar', 'main'] as const;
export const FACTIONS = ['red', 'blue'] as const;

export function whereabouts({ divided }: Cast, dice: Dice): Pick<EntityDefinition, 'place' | 'faction'> {
  return {
    place: dice.maybe(divided ? 8 : 0, () => PLACES[0]),
    faction: dice.maybe(divided ? 15 : 0, () => dice.pick(FACTIONS)),
  };
}

export function modifiers({ book }: Cast, dice: Dice): string[] {
  return dice.some(book.modifiers.keys(), 2);
}

export function holding({ book }: Cast, dice: Dice): Table<number> {
  return tableOf(dice.some(book.items.keys(), 2), () => dice.between(1, 3));
}

/** Enough for a few units of one of the book's items. */
export function carry({ book }: Cast, dice: Dice): number {
  return Math.max(1, dice.pick(book.items.values())?.weight ?? 1) * (13 - dice.between(1, 12));
}

export function needs({ book }: Cast, dice: Dice): Table<number> {
  return tableOf(dice.some(book.needs.keys(), 2), () => 100 - dice.between(0, 95));
}

function entity(cast: Cast, dice: Dice, list: List, stem: string): EntityDefinition {
  return {
    id: cast.newId(stem),
    at: cast.position(dice),
    ...whereabouts(cast, dice),
    modifiers: dice.maybe(25, () => modifiers(cast, dice)),
    // The game's own kinds may count on the data that the scenario gives to others like it.
    data: dice.pick<EntityDefinition>(cast.models[list] ?? [])?.data,
  };
}

function thing(cast: Cast, dice: Dice, list: List, stem: string): ThingDefinition {
  return {
    ...entity(cast, dice, list, stem),
    owner: dice.maybe(cast.divided ? 8 : 0, () => dice.pick(cast.ids('agents'))),
    forbidden: dice.maybe(cast.divided ? 5 : 0, () => true),
  };
}

function agent(cast: Cast, dice: Dice, { skills }: Traits): AgentDefinition {
  const asked = [...skills].sort((a, b) => a.level - b.level).map(({ skill, level }) => [skill.name, level]);
  return {
    ...entity(cast, dice, 'agents', 'agent'),
    // Agents differ, so that some work falls to a colleague.
    skills: Object.fromEntries(dice.chance(40) ? dice.some(asked.keys(), 1).map((index) => asked[index]) : asked),
    speed: dice.maybe(25, () => dice.pick([2, 0.5, 3])),
    carry: dice.maybe(50, () => carry(cast, dice)),
    holding: dice.maybe(20, () => holding(cast, dice)),
    needs: dice.maybe(40, () => needs(cast, dice)),
    allowed: dice.maybe(20, () => dice.some(cast.types, 3)),
    preferences: dice.maybe(15, () => tableOf(dice.some(cast.types, 2), () => dice.between(-2, 2))),
  };
}

type Maker<Of extends List> = (
  cast: Cast,
  dice: Dice,
  wanted: Traits,
) => NonNullable<Additions[Of]>[number] | undefined;

/** Each mostly makes what the jobs ask for, so that even in a large book some of them can be done. */
const MAKERS: { readonly [Of in List]: Maker<Of> } = {
  agents: agent,
  stacks(cast, dice, { demands }) {
    const demand = dice.chance(20) ? undefined : dice.pick(demands);
    const { item, minLevel } = dice.pick(demand?.accepts ?? []) ?? { item: dice.pick(cast.book.items.values()) };
    const quantity = dice.between(1, 3 * (demand?.quantity ?? 2));
    const level = dice.chance(20) ? dice.between(1, 3) : (minLevel ?? 0) > 1 ? minLevel : undefined;
    return item && { ...thing(cast, dice, 'stacks', 'stack'), item: item.name, quantity, level };
  },
  sites: (cast, dice) => thing(cast, dice, 'sites', 'site'),
  elements(cast, dice, { facilities }) {
    const facility = dice.chance(40) ? undefined : dice.pick(facilities);
    const kind = facility?.kind ?? dice.pick(cast.book.elements.values());
    const level = dice.maybe(40, () => Math.max(facility?.level ?? 0, 2));
    return kind && { ...thing(cast, dice, 'elements', 'element'), kind: kind.name, level };
  },
  nodes(cast, dice) {
    const kind = dice.pick(cast.book.resources.keys());
    const stock = dice.maybe(30, () => dice.between(1, 4));
    const lifetime = dice.maybe(15, () => dice.between(1, 2 * cast.span(dice)));
    return kind === undefined ? undefined : { ...thing(cast, dice, 'nodes', 'node'), kind, stock, lifetime };
  },
};

/** What these tasks ask for, and what the makers of that and the book's needs ask for in turn. */
export function wantedBy({ book }: Cast, names: readonly string[]): Traits {
  const tasks = new Set(names.flatMap((name) => book.tasks.get(name) ?? []));
  for (const { task } of book.needs.values()) tasks.add(task);
  const ofAll = (): Traits => traitsOf([...tasks].flatMap(({ steps }) => steps));
  for (const { item } of ofAll().demands.flatMap(({ accepts }) => accepts))
    for (const maker of book.makers[item.index].slice(0, 1)) tasks.add(maker);
  return ofAll();
}

/** One new member of the cast, or none if the book has no kind of it. */
export function newMember(cast: Cast, dice: Dice, list: List, wanted: Traits): EntityDefinition[] {
  const made = MAKERS[list](cast, dice, wanted);
  if (!made) return [];
  const member = lean(made);
  cast.members[list].push(member);
  return [member];
}
