import { readSetup } from '../book';
import { copyOf } from '../model/input/values';
import { postSeed } from '../scheduler/post-seed';
import type { Setup } from './api';
import { populate } from './commands';
import { Engine } from './engine';
import { type Feature, featuresOf } from './feature';
import { Game } from './game';
import { checkedBook, checkedHooks, nameOfPolicy, newScheduler } from './setup';

/** A simulation with the methods of the core, and those of the features given. */
export function createWith(features: readonly Feature[], setup: Setup): object {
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
  } = setup as Setup & Record<'script' | 'until' | 'expect', unknown>;
  const seed = readSetup(checkedBook(book), { world, jobs, orders, settings });

  const scheduler = newScheduler(
    { book, settings: seed.settings, hooks: checkedHooks(hooks), map: seed.world.map && [seed.world.map] },
    features,
  );
  const engine = new Engine(scheduler);
  scheduler.world.facts = copyOf(facts ?? {}, ['facts']);
  engine.command(() => {
    populate(scheduler, seed.world);
    for (const job of seed.jobs) postSeed(scheduler, job);
    for (const feature of featuresOf(scheduler.world)) feature.setUp?.(scheduler, seed);
  });
  const policy = nameOfPolicy(hooks.policy ?? seed.settings.policy);
  return new Game(engine, { policy, switched: false, tunes: [] });
}
