import { samePoint } from '../../model/space';
import { isStep } from '../../model/steps';
import { rounds } from '../../planner/stages/rounds';
import { neighboursOf } from '../../scheduler/completion';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Reservation, Stage } from '../../world/job-records';
import type { Stack } from '../../world/records';
import { merge } from '../../world/stock';
import { chainAt } from './chain-steps';

/** In a long chain, what a run makes joins what earlier ones left, or a thousand bars would be a thousand stacks. */
export function addToPile(scheduler: SchedulerState, job: Job, { stack, stage }: { stack: Stack; stage: Stage }): void {
  const { world } = scheduler;
  const owner = (!stage.after && scheduler.jobs.parentOf(job)) || job;
  if (stack.expiry || !chainAt(owner.cursor).some((step) => isStep(step, rounds))) return;
  const isAtRest = (reservation: Reservation): boolean =>
    reservation.kind === 'material' &&
    reservation.use === 'later' &&
    !owner.agent?.route.some(({ reservations }) => reservations.includes(reservation));
  const piles = new Map<Stack, Reservation | undefined>();
  for (const reservation of owner.reservations) {
    const { thing } = reservation;
    const isBeside = thing.type === 'stack' && thing.pool === stack.pool && thing.holder === stack.holder;
    if (isBeside && (stack.holder || samePoint(thing.at, stack.at)) && isAtRest(reservation))
      piles.set(thing, reservation);
  }
  for (const other of neighboursOf(stack)) if (!piles.has(other)) piles.set(other, undefined);
  for (const [pile, reservation] of piles) {
    const before = pile.quantity;
    if (!stack.gone && pile !== stack) merge(world, stack, [pile]);
    const added = pile === stack ? 0 : pile.quantity - before;
    if (added > 0 && reservation) world.ledger.shrink(reservation, reservation.quantity + added);
    else if (added > 0) world.ledger.reserve(owner, 'material', pile, added, 'later');
  }
}
