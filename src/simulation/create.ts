import { compileSteps, readSetup } from '../book';
import { copyOf } from '../book/values';
import type { Book } from '../model/book';
import type { Hooks, Policy } from '../model/hooks';
import { reject } from '../model/input-error';
import type { Settings } from '../model/seeds';
import { addOrder } from '../scheduler/orders';
import { postSeed } from '../scheduler/posting';
import { policyNamed, Yard } from '../scheduler/yard';
import { GridMap } from '../world/grid/grid-map';
import { type Outbox, World } from '../world/world';
import type { Setup, Simulation } from './api';
import { populate } from './commands';
import { Engine } from './engine';

import { Game } from './game';

export function createSimulation<Data = unknown, Facts = unknown>(setup: Setup<Data, Facts>): Simulation<Data, Facts> {
  const { book, world, jobs, orders, settings, facts, ...hooks } = setup;
  const seed = readSetup(checkedBook(book), { world, jobs, orders, settings });
  const yard = newYard(book, seed.settings, checkedHooks(hooks), seed.world.map && new GridMap(seed.world.map));
  const engine = new Engine(yard);
  yard.world.facts = copyOf(facts ?? {}, ['facts']);
  engine.command(() => {
    populate(yard, seed.world);
    for (const job of seed.jobs) postSeed(yard, job);
    for (const order of seed.orders) addOrder(yard, order);
  });
  return new Game(engine) as Simulation<Data, Facts>;
}

export function newYard(
  book: Book,
  settings: Settings,
  hooks: Hooks,
  grid: GridMap | undefined,
  outbox: Outbox = { heard: {}, messages: [] },
): Yard {
  return new Yard(new World({ book, settings, hooks, grid, outbox, compile: (steps) => compileSteps(book, steps) }));
}

export function checkedBook(book: Book): Book {
  return book?.tasks instanceof Map ? book : reject(['book'], 'must be what defineBook returns');
}

const HOOKS = ['policy', 'navigators', 'host', 'expiry', 'placeRespawn', 'vetoBuild'];

export function checkedHooks(hooks: Hooks): Hooks {
  const unknown = Object.keys(hooks).find((key) => !HOOKS.includes(key));
  if (unknown !== undefined)
    reject([unknown], `unknown field; expected one of book, world, jobs, orders, settings, facts, ${HOOKS.join(', ')}`);
  return hooks.policy ? { ...hooks, policy: checkedPolicy(hooks.policy) } : hooks;
}

export function checkedPolicy(policy: Policy | 'weighted'): Policy {
  if (policy === 'oldest' || policy === 'nearest' || policy === 'weighted') return policyNamed(policy);
  return typeof policy?.score === 'function'
    ? policy
    : reject(['policy'], 'must be oldest, nearest, weighted or an object with a score function');
}
