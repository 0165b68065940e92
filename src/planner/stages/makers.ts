import { enclosing, type Frame } from '../../model/agenda';
import type { Resource, Task } from '../../model/book';
import { distance } from '../../model/space';
import { type Activity, isStep, type Step } from '../../model/steps';
import { hasModifierActivity } from '../../tasks/activities/has-modifier';
import type { ResourceNode } from '../../world/records';
import type { Run } from '../runs';
import { Blame, Reach } from '../search/choice';
import type { JobSearch } from '../stages/job-search';
import { mayJoinLine } from './line';
import { bestPlaces, costToUse } from './work-places';

/** Does a task, or one harvest, for what it yields. */
export const maker: Activity<Run> = {
  name: 'maker',
  plan(context, { task }): boolean {
    const search = context as JobSearch;
    if (isBeyondHorizon(search)) {
      search.partial = true;
      return search.defer();
    }
    if (search.trace) search.note('try', task.resource ? `harvest ${task.name}` : task.name);
    return task.resource ? chooseNode(search, task, task.resource) : enterMaker(search, task, undefined);
  },
};

// Checking all of a chain again at each of its stages would take time in the square of its length.
const HORIZON = 64;

function isBeyondHorizon({ job, mode, frame, stages, request, owner }: JobSearch): boolean {
  const routine =
    mode.supply === 'never' && job.setbacks === 0 && job.reservations.length > 0 && request.depth !== 'full';
  return routine && stages.length >= HORIZON && frame?.role === 'chain' && !owner;
}

export function makerStep(run: Run): Step {
  return { activity: maker, params: run };
}

/** Harvests that no other job has reserved, and that this plan has not used. */
export function harvestsLeft(search: JobSearch, node: ResourceNode): number {
  const begun = enclosing(search.cursor.frame, 'maker')?.node === node.id ? 1 : 0;
  const planned = (search.harvested?.get(node.id)?.count ?? 0) + begun;
  return node.stock - search.world.ledger.reserved(node, 'harvest', search.job) - planned;
}

function enterMaker(search: JobSearch, task: Task, node: ResourceNode | undefined): boolean {
  search.push(task.steps, task, 'maker', node?.id);
  search.remember(search, 'owner');
  search.owner = search.frame as Frame;
  if (!node) return true;
  search.harvested ??= new Map();
  const tally = search.harvested.get(node.id) ?? { count: 0 };
  search.harvested.set(node.id, tally);
  search.remember(tally, 'count');
  tally.count++;
  return true;
}

function chooseNode(search: JobSearch, task: Task, resource: Resource): boolean {
  const { job } = search;
  const kindIndex = job.place.nodes(resource);
  const checks = task.steps.flatMap((step) =>
    isStep(step, hasModifierActivity) && step.params.on === 'target' ? [step.params] : [],
  );
  const suits = (node: ResourceNode): boolean => harvestsLeft(search, node) >= 1 && willServe(search, node);
  const isUsable = (node: ResourceNode): boolean =>
    suits(node) &&
    mayJoinLine(search, node, search.stages.length) &&
    costToUse(search, node, checks, search.start) < Infinity;
  search.causes.watch(kindIndex.key);
  const reserved = nextReserved(search, resource);
  const first = reserved && isUsable(reserved) ? [reserved] : [];
  const others = first.length > 0 && !reserved?.expiry ? [] : bestPlaces(search, kindIndex, checks, suits);
  const nodes = [...first, ...others.filter((node) => node !== first[0])];
  if (nodes.length === 0) {
    search.causes.blameMaker(task, search.stages.length);
    return search.fail(
      { code: 'missing-facility', name: resource.name, message: `No ${resource.name} is free to harvest.` },
      Blame.stage,
    );
  }
  return search.branch({
    count: nodes.length,
    reach: Reach.instance,
    take: (option) => enterMaker(search, task, nodes[option]),
  });
}

/** The first of the job's own reservations that this plan has not yet used. */
function nextReserved(search: JobSearch, resource: Resource): ResourceNode | undefined {
  const passed = new Map<ResourceNode, number>();
  for (const { thing: node, kind } of search.job.reservations) {
    if (kind !== 'harvest' || node.type !== 'node' || node.resource !== resource || node.gone) continue;
    const count = (passed.get(node) ?? 0) + 1;
    if (count > (search.harvested?.get(node.id)?.count ?? 0)) return node;
    passed.set(node, count);
  }
  return undefined;
}

/** Whether the node will still be there for the lead, and will have it. */
export function willServe(search: JobSearch, node: ResourceNode): boolean {
  const { lead, world } = search;
  const routed = lead !== undefined && search.request.depth !== 'counts';
  const arrival = routed ? world.now + distance(search.start, node.at) / lead.speed : 0;
  const lasts = !node.expiry || node.expiry.time > Math.max(arrival, search.clock);
  const rule = world.expiryRule(node);
  const allowed = !routed || !rule?.allows || world.ask(() => rule.allows?.(node.id, lead.id), false);
  if (routed && !(lasts && allowed)) search.causes.watchIndividuals();
  return lasts && allowed === true;
}
