import { tuneBook } from '../../book/define-book';
import type { BookChanges } from '../../model/definitions';
import type { Hooks } from '../../model/hooks';
import type { Save, Simulation } from '../../simulation/api';
import { Engine } from '../../simulation/engine';
import { type Feature, featuresOf, type Internals } from '../../simulation/feature';
import { Game } from '../../simulation/game';
import { writeOut } from '../../simulation/saves/definitions';
import { checkedBook, checkedHooks } from '../../simulation/setup';
import { type Destination, openSave } from './open';
import { writeSave } from './write';

/** Saves, forks and `tune`, each of which writes the world out and reads it back. */
export const saves: Feature = {
  name: 'saves',
  methods: (simulation): Pick<Simulation, 'save' | 'fork' | 'tune'> => ({
    save: () => writeSave(simulation.engine.atRest(), simulation.choices),
    fork: (hooks = {}) => fork(simulation, hooks) as Simulation,
    tune: (changes) => simulation.engine.command(() => tune(simulation, changes)),
  }),
};

/** A simulation with the methods of the core, and those of the destination's features. */
export function restore(save: Save, destination: Destination): object {
  const { book, hooks } = destination;
  const opened = openSave(save, { ...destination, book: checkedBook(book), hooks: checkedHooks(hooks) });
  const { scheduler, drift, stale, choices, losses } = opened;
  return new Game(Object.assign(new Engine(scheduler), { drift, stale }), choices, losses);
}

function fork(simulation: Internals, hooks: Hooks): object {
  const { engine, choices } = simulation;
  const { world } = engine.scheduler;
  const save = writeSave(engine.atRest(), hooks.policy ? { ...choices, switched: false } : choices, false);
  const kept = { ...hooksOf(simulation), host: undefined, ...hooks };
  return restore(save, { book: world.book, tuned: true, hooks: kept, features: featuresOf(world) });
}

function tune(simulation: Internals, changes: BookChanges): void {
  const { engine, choices } = simulation;
  const { world } = engine.scheduler;
  const book = tuneBook(world.book, changes);
  const tunes = [...choices.tunes, writeOut(changes, book)];
  const destination = {
    book,
    tuned: true,
    hooks: hooksOf(simulation),
    outbox: world.outbox,
    features: featuresOf(world),
  };
  const { scheduler, losses } = openSave(writeSave(engine, choices, false), destination);
  engine.scheduler = scheduler;
  simulation.choices = { ...choices, tunes };
  simulation.losses = losses;
}

/** With the policy that is now in force, if that is the game's own. */
function hooksOf({ engine: { scheduler }, choices }: Internals): Hooks {
  return { ...scheduler.world.hooks, policy: choices.policy === 'own' ? scheduler.policy : undefined };
}
