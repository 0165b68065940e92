import { halt } from '../agents/machine';
import { grow, NOTHING } from '../model/lists';
import type { State } from '../model/steps';
import { applyOutcomes, rehearse, type Scene } from '../outcomes/queue';
import { loadOf } from '../planner/routes/parcel';
import { errorReason } from '../planner/search/deeds';
import type { Job, Reservation, Stage } from '../world/job-records';
import type { Stack } from '../world/records';
import { byStack, destroyUnits, merge } from '../world/stock';
import { positionOf } from '../world/travel';
import type { World } from '../world/world';
import { endJob, letGo, outlastsStage } from './ending';
import { setStatus } from './jobs';
import { park, reconsider, requeue } from './posting';
import type { SchedulerState } from './state';

const MOST_CHOSEN = 1000;
const MOST_STAGES_AT_ONCE = 100_000;

/** A stage's work or wait is done: uses up its materials, applies its outcomes, and moves the job on. */
export function completeStage(scheduler: SchedulerState, job: Job): void {
  const { world } = scheduler;
  const { agent } = job;
  const stage = job.stage as Stage;
  job.timer = undefined;
  if (scheduler.on.holdsUp(scheduler, job, stage)) return;
  const scene = stage.deed || stage.outcomes.length > 0 ? sceneOf(world, job, stage) : undefined;
  let rehearsed: State | undefined;
  try {
    rehearsed = scene && rehearse(scene);
  } catch (error) {
    return endJob(scheduler, job, 'failed', errorReason(stage.name || job.id, error));
  }
  if (agent || !stage.after) setStatus(scheduler, job, 'in-progress');
  if (agent) halt(world, agent);
  job.stage = undefined;
  job.foreseen = NOTHING;
  job.facility = stage.keeps;
  job.next = stage.next;
  useUp(scheduler, job, stage);
  if (scene) keepOrPutAway(scheduler, job, stage, applyOutcomes(scene, rehearsed));
  scheduler.on.stageDone(scheduler, job, stage);
  job.progress?.delete(stage.maker);
  job.setbacks = 0;
  job.left = undefined;
  if (job.favoured.length > 0 && stage.maker === '' && job.chosen.length < MOST_CHOSEN)
    job.chosen = [...job.chosen, ...job.favoured];
  job.favoured = NOTHING;
  if (stage.after) job.cursor = stage.after;
  else endJob(scheduler, job, 'complete');
  if (agent) letGo(scheduler, job, agent);
  if (!stage.after) return;
  if (!stage.seconds && scheduler.goesRound(job.id) > MOST_STAGES_AT_ONCE)
    park(scheduler, job, 'its stages take no game time and never end');
  if (stage.review || !agent) reconsider(scheduler, job);
  else requeue(scheduler, job, false);
}

function sceneOf(world: World, job: Job, stage: Stage): Scene {
  const { agent } = job;
  return {
    world,
    job,
    stage,
    agent,
    at: agent?.at ?? stage.centre ?? (job.target ? positionOf(world, job.target) : (job.home ?? job.at)),
    fits: ({ item, quantity }) => agent !== undefined && loadOf(agent.carry, agent.stacks).takes(item, quantity),
    satisfy: (satisfaction) => agent && world.on.satisfy(world, agent, satisfaction),
  };
}

function useUp({ world }: SchedulerState, job: Job, { kind }: Stage): void {
  // What was hauled for another job stays reserved, to be handed back.
  const spends = kind !== 'haul';
  let spent: readonly Reservation[] = NOTHING;
  for (const reservation of job.reservations) if (spends && isHandled(reservation)) spent = grow(spent, reservation);
  for (const { stack, quantity } of byStack(spent)) {
    // A job does not fail for using up its own target.
    if (quantity === stack.quantity) stack.jobs?.delete(job);
    // Before they are released, so that they never look free.
    destroyUnits(world, stack, quantity, 'consumed');
  }
  world.ledger.release(job, spends ? (reservation) => isHandled(reservation) || isDoneWith(reservation) : isDoneWith);
  for (const reservation of job.reservations) reservation.use = 'later';
}

function isHandled({ use, kind }: Reservation): boolean {
  return use === 'now' && kind === 'material';
}

function isDoneWith(reservation: Reservation): boolean {
  return !outlastsStage(reservation) || (reservation.use === 'now' && reservation.kind === 'harvest');
}

/** What a job makes on its way is reserved for it. What it makes at its end joins the stacks that lie there. */
function keepOrPutAway(scheduler: SchedulerState, job: Job, stage: Stage, made: readonly Stack[]): void {
  const { world } = scheduler;
  if (made.length === 0) return;
  if (stage.after || job.parent !== undefined) {
    for (const stack of made) scheduler.on.productMade(scheduler, job, { stack, stage });
    const keep = (stack: Stack): unknown =>
      stack.gone || world.ledger.reserve(job, 'material', stack, stack.quantity, 'later');
    // They are listed in the order of use: what keeps before all else, and what spoils after.
    const older = job.reservations.splice(0);
    made.filter(({ item }) => !item.spoils).forEach(keep);
    job.reservations = job.reservations.concat(older);
    made.filter(({ item }) => item.spoils).forEach(keep);
  } else for (const stack of made) merge(world, stack, neighboursOf(stack));
}

export function neighboursOf({ holder, pool, at }: Stack): Stack[] {
  if (holder) return [...holder.stacks];
  return (pool?.lying.within(at, 0) ?? []).filter((other) => !other.holder).sort((a, b) => a.serial - b.serial);
}
