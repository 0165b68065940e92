import type { Book, ElementKind, Item, Modifier, Need, Production, Resource, Skill, Task } from '../../model/book';
import type { BookDefinition, StepDefinition } from '../../model/definitions';
import { NO_ENTRIES } from '../../model/input/checker';
import { findItems, findProviders, type Scope } from '../../model/input/lookups';
import { NOTHING } from '../../model/lists';
import { produceEffect } from '../../outcomes/produce';
import { plainWork } from '../../tasks/activities/work';
import type { Sections } from '../schema/book';
import { buildTask, readSteps } from './steps';

export type Section = keyof Sections;
type ValueOf<Table> = Table extends ReadonlyMap<string, infer Value> ? Value : never;
type Given<Name extends Section> = ValueOf<Sections[Name]>;

/** Compiles one entry. The entries that it refers to exist already, but may still be empty. */
export type SectionReader<Name extends Section> = (
  scope: Scope,
  given: Given<Name>,
  name: string,
  index: number,
) => ValueOf<Book[Name]>;

function item({ book, check }: Scope, given: Given<'items'>, name: string, index: number): Item {
  const { weight = 1, stack = Infinity, carry = Infinity, provides = NO_ENTRIES, spoils } = given;
  const into = check.within('spoils', () => check.find('item', book.items, spoils?.into, 'into'));
  return { name, index, weight, stack, carry, provides, spoils: spoils && { after: spoils.after, into } };
}

function skill({ check }: Scope, given: Given<'skills'>, name: string, index: number): Skill {
  const { levels = NOTHING, xpPerSecond = 10, speedPerLevel = 0 } = given;
  levels.forEach((xp, level) => {
    const before = levels[level - 1];
    if (xp <= before) check.fault(`levels are XP totals, so ${xp} must be more than ${before}`, 'levels', level);
  });
  return { name, index, levels, xpPerSecond, speedPerLevel };
}

function modifier({ book, check }: Scope, { lasts = Infinity, then }: Given<'modifiers'>, name: string): Modifier {
  return { name, lasts, next: check.find('modifier', book.modifiers, then, 'then') };
}

function element(scope: Scope, given: Given<'elements'>, name: string): ElementKind {
  const { slots = 1, solid = false, capacity = Infinity } = given;
  const stores = scope.check.each('stores', given.stores, (stored) => findProviders(scope, stored));
  return { name, slots, solid, stores: new Set(stores.flat()), capacity };
}

function resource(scope: Scope, given: Given<'resources'>, name: string): Resource {
  const { time = 0, stock = Infinity, lifetime = Infinity, slots = 1, auto = true, radius = 0, respawn } = given;
  const yields = findItems(scope, given.yields, 'yields');
  const harvest: Task = {
    name,
    type: undefined,
    auto,
    steps: [...readSteps(scope, 'requires', given.requires), plainWork(time)],
    outcomes: [...yields].map(([item, quantity]) => ({
      effect: produceEffect,
      params: { item, quantity, level: 1, chance: 1, intoHands: false } satisfies Production,
    })),
    resource: scope.book.resources.get(name),
    source: {
      steps: [...((given.requires ?? NOTHING) as StepDefinition[]), { work: time }],
      outcomes: [...yields].map(([item, quantity]) => ({ produce: item.name, quantity })),
    },
  };
  return {
    name,
    yields,
    time,
    stock,
    lifetime,
    slots,
    auto,
    proximity: given.collect === 'proximity',
    radius,
    respawn: respawn && { after: respawn.after, distance: respawn.distance ?? 0, growth: respawn.growth ?? 0 },
    visual: given.visual,
    harvest,
  };
}

function need({ book, check }: Scope, given: Given<'needs'>, name: string): Need {
  const { lasts, seek, urgent, fatal = false, whileWorking = false } = given;
  if (seek <= urgent) check.fault(`must be above urgent (${urgent}), since a need falls from 100; got ${seek}`, 'seek');
  return { name, lasts, seek, urgent, task: check.find('task', book.tasks, given.task, 'task'), fatal, whileWorking };
}

function task(scope: Scope, given: Given<'tasks'>, name: string): Task {
  return buildTask(scope, name, given, (scope.book.source as Required<BookDefinition>).tasks[name]);
}

/** In an order in which whatever a reader looks into is filled in before it. */
export const SECTION_READERS: { readonly [Name in Section]: SectionReader<Name> } = {
  items: item,
  skills: skill,
  modifiers: modifier,
  elements: element,
  resources: resource,
  needs: need,
  tasks: task,
};
