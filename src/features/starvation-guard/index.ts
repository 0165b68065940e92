import type { Feature, SaveSection } from '../../simulation/feature';
import { count, finite, keyedBy, map, maybe } from '../../simulation/saves/codec';
import { item, timer } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import { job } from '../../simulation/saves/references';
import { countPassed, endGuard, reserveArrivals, stopGuarding } from './guard';
import { type Guards, guardsIn, type StarvationGuard } from './state';

const guardRow = record<StarvationGuard>({
  job,
  passed: map(item, finite),
  since: count,
  passes: count,
  wanted: maybe(map(item, finite)),
  patience: count,
  timer: timer('guard'),
});

const section: SaveSection<Guards> = {
  stateOf: guardsIn,
  shape: record<Guards>({
    guards: keyedBy(guardRow, (guard) => guard.job),
  }),
};

/** Keeps a big job from waiting for ever while small ones take each unit as it arrives. */
export const starvationGuard: Feature = {
  name: 'starvationGuard',
  section,
  timers: { guard: stopGuarding },
  stockArrived: reserveArrivals,
  jobWithdrawn: endGuard,
  planReserved: countPassed,
  keepsReservations: ({ world }, blocked) => guardsIn(world).guards.get(blocked)?.timer !== undefined,
};
