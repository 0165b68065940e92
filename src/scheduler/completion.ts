import { addProgress, halt } from '../agents/machine';
import { refill } from '../agents/needs';
import { grow, NOTHING } from '../model/lists';
import type { Point } from '../model/space';
import { isOutcome, type State } from '../model/steps';
import { build } from '../outcomes';
import { applyOutcomes, rehearse, type Scene } from '../outcomes/queue';
import { Misgivings } from '../planner/misgivings';
import { loadOf } from '../planner/routes/parcel';
import { errorReason } from '../planner/search/deeds';
import { buildOf, noteObstacle } from '../planner/stages/accept';
import { shift } from '../world/cells';
import { isFree, setBusy } from '../world/crews';
import { Enclosure, jobsAt } from '../world/enclosure';
import type { Claim, Job, Stage } from '../world/job-records';
import { leaveNode, spendHarvest } from '../world/nodes';
import { type Build, neededInside, obstruction } from '../world/obstruction';
import type { Lot } from '../world/records';
import { byLot, destroyUnits, merge } from '../world/stock';
import { positionOf } from '../world/travel';
import type { World } from '../world/world';
import { breakOff, endJob, letGo, outlastsStage } from './ending';
import { setStatus } from './jobs';
import { park, reconsider, requeue } from './posting';
import { block } from './review';
import { advance } from './stages';
import type { Yard } from './yard';

const MOST_CHOSEN = 1000;
const MOST_STAGES_AT_ONCE = 100_000;

/** A stage's work or wait is done: uses up its materials, applies its outcomes, and moves the job on. */
export function completeStage(yard: Yard, job: Job): void {
  const { world } = yard;
  const { agent } = job;
  const stage = job.stage as Stage;
  job.timer = undefined;
  if (stage.closes && isObstructed(yard, job, stage)) return;
  const scene = stage.deed || stage.outcomes.length > 0 ? sceneOf(world, job, stage) : undefined;
  let rehearsed: State | undefined;
  try {
    rehearsed = scene && rehearse(scene);
  } catch (error) {
    return endJob(yard, job, 'failed', errorReason(stage.name || job.id, error));
  }
  if (agent || !stage.after) setStatus(yard, job, 'in-progress');
  if (agent) halt(world, agent);
  job.stage = undefined;
  job.foreseen = NOTHING;
  job.facility = stage.keeps;
  useUp(yard, job, stage);
  if (scene) keepOrPutAway(yard, job, stage, applyOutcomes(scene, rehearsed));
  if (stage.harvests && stage.target?.type === 'node' && !stage.target.gone) {
    if (stage.target === job.target) stage.target.jobs?.delete(job);
    spendHarvest(world, stage.target, agent);
    if (agent) leaveNode(world, stage.target, agent);
  }
  job.progress?.delete(stage.maker);
  job.setbacks = job.refusals = 0;
  job.left = undefined;
  if (job.favoured.length > 0 && stage.maker === '' && job.chosen.length < MOST_CHOSEN)
    job.chosen = [...job.chosen, ...job.favoured];
  job.favoured = job.shunned = job.avoided = NOTHING;
  if (stage.after) job.cursor = stage.after;
  else endJob(yard, job, 'complete');
  if (agent) letGo(yard, job, agent);
  if (!stage.after) return;
  if (!stage.seconds && yard.goesRound(job.id) > MOST_STAGES_AT_ONCE)
    park(yard, job, 'its stages take no game time and never end');
  if (stage.review || !agent) reconsider(yard, job);
  else requeue(yard, job, false);
}

function sceneOf(world: World, job: Job, stage: Stage): Scene {
  const { agent } = job;
  return {
    world,
    job,
    stage,
    agent,
    at: agent?.at ?? stage.centre ?? (job.target ? positionOf(world, job.target) : (job.home ?? job.at)),
    fits: ({ item, quantity }) => agent !== undefined && loadOf(agent.carry, agent.lots).takes(item, quantity),
    satisfy: ({ need, amount }) => agent && refill(world, agent, need, amount),
  };
}

function useUp({ world }: Yard, job: Job, { kind, facility }: Stage): void {
  // What was hauled for another job stays reserved, to be handed back.
  const spends = kind !== 'haul' || facility !== undefined;
  let spent: readonly Claim[] = NOTHING;
  for (const claim of job.claims) if (spends && isHandled(claim)) spent = grow(spent, claim);
  const shares = byLot(spent);
  for (const { lot, quantity } of shares) {
    // A job does not fail for using up its own target.
    if (quantity === lot.quantity) lot.jobs?.delete(job);
    // Before they are released, so that they never look free.
    if (kind !== 'haul') destroyUnits(world, lot, quantity, 'consumed');
  }
  world.ledger.release(job, spends ? (claim) => isHandled(claim) || isDoneWith(claim) : isDoneWith);
  for (const claim of job.claims) claim.use = 'later';
  if (kind === 'haul' && facility) for (const { lot } of shares) merge(world, lot, [...facility.lots]);
}

function isHandled({ use, kind }: Claim): boolean {
  return use === 'now' && kind === 'material';
}

function isDoneWith(claim: Claim): boolean {
  return !outlastsStage(claim) || (claim.use === 'now' && claim.kind === 'harvest');
}

/** What a job makes on its way is reserved for it. What it makes at its end joins the stacks that lie there. */
function keepOrPutAway({ world }: Yard, job: Job, stage: Stage, made: readonly Lot[]): void {
  if (made.length === 0) return;
  if (stage.after || job.parent !== undefined) {
    const older = job.claims.splice(0);
    for (const lot of made) world.ledger.reserve(job, 'material', lot, lot.quantity, 'later');
    job.claims = job.claims.concat(older);
  } else for (const lot of made) merge(world, lot, neighboursOf(lot));
}

function neighboursOf({ holder, pool, at }: Lot): Lot[] {
  if (holder) return [...holder.lots];
  return (pool?.lying.within(at, 0) ?? []).filter((other) => !other.holder).sort((a, b) => a.serial - b.serial);
}

/** The build order is checked again as each solid element completes. */
function isObstructed(yard: Yard, job: Job, { target: site, outcomes }: Stage): boolean {
  const kind = outcomes.flatMap((outcome) => (isOutcome(outcome, build) ? outcome.params : [])).at(-1);
  if (site?.type !== 'element' || !kind) return false;
  const work = buildOf(yard, site, kind);
  const obstacle = obstruction(yard.world, job, work, 'all');
  if (!obstacle) {
    if (job.agent) passOut(yard, job, work, job.agent.at);
    return false;
  }
  const misgivings = new Misgivings(job.place);
  noteObstacle(yard.world, misgivings, site, obstacle);
  addProgress(job, 1);
  const { stage } = job;
  breakOff(yard, job);
  if (obstacle.passing) clearTheWay(yard, job, stage);
  block(yard, job, { ok: false, reason: obstacle.reason, misgivings });
  return true;
}

function passOut({ world }: Yard, job: Job, work: Build, to: Point): void {
  const { place, at } = work.site;
  if (!place.grid?.isOpen(at)) return;
  for (const lot of neededInside(world, work, new Enclosure(place.grid, at)).lots) shift(world, lot, to, job);
}

/** Has the idle agents who stand on a site, or would be shut in by it, walk clear. */
export function clearTheWay(yard: Yard, { place, stage: running }: Job, stage = running): void {
  const site = stage?.target?.at;
  if (!site || !place.grid?.isOpen(site)) return;
  const { grid } = place;
  const enclosure = new Enclosure(grid, site);
  for (const agent of enclosure.agents(yard.world, place).filter(isFree)) {
    const at =
      grid.nearestOpen(agent.at, (cell) => !enclosure.has(cell) && jobsAt(place, cell).length === 0) ??
      grid.nearestOpen(agent.at, (cell) => !enclosure.has(cell));
    if (!at) continue;
    setBusy(agent);
    agent.route = [{ type: 'stand', at, claims: [] }];
    advance(yard, agent);
  }
}
