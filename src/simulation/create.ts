import { readSetup } from '../book';
import type { Book } from '../model/book';
import type { Hooks } from '../model/hooks';
import { copyOf } from '../model/input/values';
import { addOrder } from '../scheduler/orders';
import { postSeed } from '../scheduler/posting';
import { GridMap } from '../world/grid/grid-map';
import type { Save, Setup, Simulation } from './api';
import { populate } from './commands';
import { Engine } from './engine';
import { Game } from './game';
import { checkedBook, checkedHooks, nameOfPolicy, newScheduler } from './setup';

export function createSimulation<Data = unknown, Facts = unknown>(setup: Setup<Data, Facts>): Simulation<Data, Facts> {
  // A loaded scenario may be given whole; its script and expectations are for `runScenario`.
  const {
    book,
    world,
    jobs,
    orders,
    settings,
    facts,
    script: _script,
    until: _until,
    expect: _expect,
    ...hooks
  } = setup as Setup<Data, Facts> & Record<'script' | 'until' | 'expect', unknown>;
  const seed = readSetup(checkedBook(book), { world, jobs, orders, settings });
  const scheduler = newScheduler(
    book,
    seed.settings,
    checkedHooks(hooks),
    seed.world.map && new GridMap(seed.world.map),
  );
  const engine = new Engine(scheduler);
  scheduler.world.facts = copyOf(facts ?? {}, ['facts']);
  engine.command(() => {
    populate(scheduler, seed.world);
    for (const job of seed.jobs) postSeed(scheduler, job);
    for (const order of seed.orders) addOrder(scheduler, order);
  });
  const policy = nameOfPolicy(hooks.policy ?? seed.settings.policy);
  return new Game(engine, { policy, switched: false, tunes: [] }) as Simulation<Data, Facts>;
}

/** Opens what `save` gave. The book may have changed since: `losses` then names whatever could not be kept. */
export function restoreSimulation<Data = unknown, Facts = unknown>(
  book: Book,
  save: Save,
  hooks: Hooks = {},
): Simulation<Data, Facts> {
  return Game.open(save, { book: checkedBook(book), hooks: checkedHooks(hooks) }) as Simulation<Data, Facts>;
}
