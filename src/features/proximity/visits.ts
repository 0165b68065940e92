import type { Demand } from '../../model/book';
import { plus, without } from '../../model/lists';
import { isStep } from '../../model/steps';
import { mayUse } from '../../planner/request';
import { plannedLoad } from '../../planner/routes/parcel';
import type { SchedulerState } from '../../scheduler/state';
import { hasModifierActivity } from '../../tasks/activities/has-modifier';
import { isSet } from '../../world/active-modifiers';
import type { Agent, ResourceNode, Stack } from '../../world/records';
import { createStacks, destroyUnits, merge } from '../../world/stock';
import { positionOf } from '../../world/travel';
import { leaveNode, spendHarvest } from '../resources/nodes';
import { crossingsOf, isAtStart, willCross } from './crossings';
import { passableIn, passersIn, setVisits, type Visit, visitsOf } from './state';

// Collection in passing. Each crossing of a node's reach is worked out when a walk begins, and set on the clock.

/** Works out an agent's visits afresh, after it has set out, stopped or picked something up. */
export function watchForNodes(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  if (passableIn(world).length === 0) return;
  if (agent.alive) passersIn(world).set(agent);
  else passersIn(world).delete(agent);
  const { walk, timer } = agent;
  const old = visitsOf(world, agent);
  const pace = walk && timer && walk.length > 0 ? agent.span / walk.length : 0;
  const visits: Visit[] = [];
  for (const crossing of crossingsOf(world, agent)) {
    const { node } = crossing;
    const known = isAtStart(crossing)
      ? old.find((visit) => visit.node === node && visit.state !== 'approaching')
      : undefined;
    const visit: Visit = known ?? {
      agent,
      node,
      state: 'approaching',
      leavesAt: 0,
      readyAt: world.now + crossing.from * pace,
      timer: undefined,
    };
    visit.leavesAt = crossing.to === Infinity ? Infinity : world.now + crossing.to * pace;
    visits.push(visit);
    if (!known) setVisits(world, node, plus(visitsOf(world, node), visit));
  }
  setVisits(world, agent, visits);
  for (const visit of old) if (!visits.includes(visit)) endVisit(scheduler, visit);
  for (const visit of visits) tryToCollect(scheduler, visit);
}

/** A node has appeared or changed. */
export function watchNode(scheduler: SchedulerState, node: ResourceNode): void {
  if (!node.resource.proximity) return;
  if (node.gone) for (const visit of visitsOf(scheduler.world, node)) endVisit(scheduler, visit);
  else {
    const near = passersIn(scheduler.world).near(node, node.resource.radius);
    const visitors = visitsOf(scheduler.world, node).map(({ agent }) => agent);
    for (const agent of new Set([...visitors, ...near.filter((each) => willCross(scheduler.world, each, node))]))
      watchForNodes(scheduler, agent);
  }
}

export function visitDue(scheduler: SchedulerState, visit: Visit): void {
  const { state, readyAt, leavesAt } = visit;
  if (state === 'approaching') visit.state = 'inside';
  else if (state === 'collecting' && readyAt <= leavesAt) collect(scheduler, visit);
  else {
    endVisit(scheduler, visit);
    return watchForNodes(scheduler, visit.agent);
  }
  for (const each of [visit, ...visitsOf(scheduler.world, visit.node)]) tryToCollect(scheduler, each);
}

function endVisit(scheduler: SchedulerState, visit: Visit): void {
  const { agent, node, state } = visit;
  scheduler.world.clock.cancel(visit.timer);
  scheduler.world.changed?.add(node);
  for (const subject of [agent, node])
    setVisits(scheduler.world, subject, without(visitsOf(scheduler.world, subject), visit));
  if (state !== 'approaching') leaveNode(scheduler.world, node, agent);
  if (state === 'collecting') for (const each of visitsOf(scheduler.world, node)) tryToCollect(scheduler, each);
}

/** Begins collecting if it can, and sets the visit's timer. */
function tryToCollect(scheduler: SchedulerState, visit: Visit): void {
  const { clock, now } = scheduler.world;
  const { agent, node } = visit;
  // An agent who was sent here harvests it as work.
  if (agent.job?.stage?.target === node && agent.job.stage.harvests && visit.state === 'inside') visit.state = 'served';
  if (
    visit.state === 'inside' &&
    !visitsOf(scheduler.world, node).some(({ state }) => state === 'collecting') &&
    inputsOf(scheduler, visit)
  ) {
    visit.state = 'collecting';
    visit.readyAt = now + node.resource.time;
  }
  const due =
    visit.state === 'approaching'
      ? visit.readyAt
      : Math.min(visit.leavesAt, visit.state === 'collecting' ? visit.readyAt : Infinity);
  clock.cancel(visit.timer);
  scheduler.world.changed?.add(node);
  visit.timer = node.gone ? undefined : clock.set(due, 'visit', visit);
}

function collect(scheduler: SchedulerState, visit: Visit): void {
  const { world } = scheduler;
  const { agent, node } = visit;
  const inputs = inputsOf(scheduler, visit);
  visit.state = inputs ? 'served' : 'inside';
  if (!inputs) return;
  for (const [stack, quantity] of inputs) destroyUnits(world, stack, quantity, 'consumed');
  const load = plannedLoad(agent, agent.carry);
  for (const [item, quantity] of node.resource.yields) {
    const holder = load.takes(item, quantity) ? agent : undefined;
    for (const stack of createStacks(
      world,
      { item, quantity, at: positionOf(world, agent), place: agent.place, holder },
      'produced',
    ))
      merge(world, stack, [...(holder?.stacks ?? [])]);
  }
  spendHarvest(world, node, agent);
}

/** What collecting would use up from the agent's hands, or undefined if it cannot collect. */
function inputsOf({ world, traits }: SchedulerState, { agent, node }: Visit): Map<Stack, number> | undefined {
  const { harvest } = node.resource;
  const { required, skills } = traits.of(harvest);
  const rule = world.expiryRule(node);
  const marked = harvest.steps.every(
    (step) =>
      !isStep(step, hasModifierActivity) ||
      isSet((step.params.on === 'agent' ? agent : node).modifiers, step.params.modifier) === step.params.is,
  );
  const open =
    !node.gone && !node.forbidden && mayUse(agent, node) && node.stock > world.ledger.reserved(node, 'harvest');
  if (!open || !marked || skills.some(({ skill, level }) => agent.levels[skill.index] < level)) return undefined;
  const used = new Map<Stack, number>();
  const met = ({ accepts, quantity, consume }: Demand): boolean => {
    let missing = quantity;
    for (const stack of agent.stacks.filter(
      ({ item, level, forbidden }) =>
        !forbidden && accepts.some((each) => each.item === item && level >= each.minLevel),
    )) {
      const taken = Math.min(missing, (consume ? world.ledger.free(stack) : stack.quantity) - (used.get(stack) ?? 0));
      if (consume && taken > 0) used.set(stack, (used.get(stack) ?? 0) + taken);
      missing -= taken;
    }
    return missing === 0;
  };
  const ready = [...required].sort((a, b) => Number(b.consume) - Number(a.consume)).every(met);
  return ready && (!rule?.allows || world.ask(() => rule.allows?.(node.id, agent.id), false)) ? used : undefined;
}
