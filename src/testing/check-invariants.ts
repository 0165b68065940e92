import type { Hooks } from '../model/hooks';
import { InputError } from '../model/input-error';
import type { Simulation } from '../simulation/api';
import { messageOf } from '../world/world';
import { type Invariants, type Violation, watchInvariants } from './invariants/watch';
import { play, start } from './play';
import type { Scenario } from './scenario';

export interface CheckOptions<Data = unknown, Facts = unknown> extends Hooks {
  readonly invariants?: Invariants<Data, Facts>;
  /** The run stops here if it is still busy. */
  readonly moments?: number;
  /** Called before time starts: the place to attach listeners. */
  onStart?(simulation: Simulation<Data, Facts>): void;
}

const MOMENTS = 20_000;
/** A look at the state costs in proportion to the world, so a world of more jobs and stacks than this gets fewer. */
const SMALL_WORLD = 100;

/** Plays a scenario, and returns what was broken in the first moment that anything was. Its `expect` is not read. */
export function checkInvariants<Data = unknown, Facts = unknown>(
  scenario: Scenario,
  options: CheckOptions<Data, Facts> = {},
): Violation[] {
  const { invariants, moments = MOMENTS, onStart, ...hooks } = options;
  const simulation = start(scenario, hooks);
  const watch = watchInvariants(simulation as Simulation<Data, Facts>, invariants);
  const stride = Math.ceil((1 + simulation.jobs().length + simulation.stacks().length) / SMALL_WORLD);
  onStart?.(simulation as Simulation<Data, Facts>);
  try {
    let moment = 0;
    for (const command of play(simulation, scenario)) {
      if (command) continue;
      if (moment++ % stride === 0) watch.check();
      if (watch.violations.length > 0) return [...watch.violations];
      if (moment >= moments) break;
    }
    return [...watch.finish()];
  } catch (error) {
    if (error instanceof InputError) throw error;
    return [...watch.violations, { invariant: 'error', time: simulation.time, message: messageOf(error) }];
  }
}
