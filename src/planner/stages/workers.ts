import { levelFor, workRate } from '../../agents/skills';
import type { Item, SkillCheck } from '../../model/book';
import { NOTHING, plus } from '../../model/lists';
import type { Reason } from '../../model/reason';
import { shortageReason } from '../../tasks/activities/has';
import { modifierReason } from '../../tasks/activities/has-modifier';
import { skillReason } from '../../tasks/activities/has-skill';
import { whenSet } from '../../world/active-modifiers';
import type { Agent } from '../../world/records';
import { canReach, positionOf } from '../../world/travel';
import { mayHelp, mayTake, mayUse, soleAgent } from '../request';
import { Blame } from '../search/choice';
import { heldIn } from './allocate';
import { expectModifier } from './conditions';
import { type Draft, isDelivered, type Take, WEIGHT_MARGIN } from './draft';
import { noteHelper } from './helpers';
import type { JobSearch } from './job-search';

export function needSkill(search: JobSearch, check: SkillCheck): boolean {
  const draft = search.record();
  search.remember(draft, 'skills');
  draft.skills = plus(draft.skills, check);
  const { lead } = search;
  if (lead && search.levels[check.skill.index] >= check.level) return true;
  for (const { levels } of othersFor(search, draft)) if (levels[check.skill.index] >= check.level) return true;
  search.causes.watchAgents();
  return search.fail(lead ? skillReason(check) : noAgent(search), Blame.stage);
}

/** The heaviest unit that whoever does the stage could lift. */
export function liftFor(search: JobSearch, draft: Draft): number {
  const { lead } = search;
  if (!lead || lead.carry === Infinity) return Infinity;
  if (lead.place.crews.length === 1 || search.attempt.lift === 'own') return lead.carry + WEIGHT_MARGIN;
  let lift = lead.carry;
  for (const agent of othersFor(search, draft))
    if (agent.carry > lift && !lackingSkill(search, draft, agent)) lift = agent.carry;
  return lift + WEIGHT_MARGIN;
}

/** Finds someone who can do all of the stage: the lead if possible. */
export function findWorker(search: JobSearch, draft: Draft): boolean {
  const { lead, job } = search;
  const leadMay =
    lead !== undefined && (!draft.owner || lead === soleAgent(job) || mayHelp(lead, job, draft.owner.task));
  let reason = leadMay ? objection(search, draft, lead) : undefined;
  if (leadMay && !reason) return employ(search, draft, lead);
  // Whoever could take the job itself gets its first stage by doing that, unless it makes something from its own things.
  const isLeadsAlone = draft.order === 0 && leadMay && !draft.owner;
  for (const agent of isLeadsAlone ? NOTHING : colleagues(search, draft)) {
    const isHelper = draft.owner !== undefined && job.parent === undefined && agent === search.attempt.helper?.agent;
    if (draft.order === 0 && leadMay && mayTake(agent, job) && !isHelper) continue;
    const objected = objection(search, draft, agent);
    if (!objected) return employ(search, draft, agent);
    reason ??= objected;
  }
  search.causes.watchAgents();
  // With one crew, the units were chosen by the lead's own strength already.
  if (reason?.code === 'too-heavy' && search.attempt.lift === 'any' && job.place.crews.length > 1)
    search.attempt.lift = 'too-much';
  // Something lighter might do.
  if (reason?.code === 'too-heavy') for (const { demand } of draft.takes) search.causes.watchItems(demand, 1);
  return search.fail(reason ?? noAgent(search), reason?.code === 'missing-skill' ? Blame.demands : Blame.anything);
}

export function noAgent({ job }: Pick<JobSearch, 'job'>): Reason {
  return { code: 'no-agent', name: job.pinned?.id ?? job.type, message: 'There is nobody who may do it.' };
}

/** One agent of each crew that may do a stage. For a maker, the lead must be able to get at what it makes. */
function colleagues({ world, job, lead, start }: JobSearch, { owner }: Draft): readonly Agent[] {
  const { place } = job;
  if (!owner && soleAgent(job)) return NOTHING;
  const isNear = (agent: Agent): boolean =>
    !lead || !place.navigator || canReach(place, start, positionOf(world, agent));
  const may = (agent: Agent): boolean =>
    owner ? mayHelp(agent, job, owner.task) && isNear(agent) : mayTake(agent, job);
  return place.crews.map(({ sample }) => sample).filter(may);
}

/** Who might do the stage in the lead's place. While things may still be made, no stage is known to be the first. */
function othersFor(search: JobSearch, draft: Draft): readonly Agent[] {
  return draft.order === 0 && !search.supply && !draft.owner ? NOTHING : colleagues(search, draft);
}

function levelsOf(search: JobSearch, agent: Agent): readonly number[] {
  return agent === search.lead ? search.levels : agent.levels;
}

function lackingSkill(search: JobSearch, draft: Draft, agent: Agent): SkillCheck | undefined {
  const levels = levelsOf(search, agent);
  for (const check of draft.skills) if (levels[check.skill.index] < check.level) return check;
  return undefined;
}

function objection(search: JobSearch, draft: Draft, agent: Agent): Reason | undefined {
  const lacking = lackingSkill(search, draft, agent);
  if (lacking) return skillReason(lacking);
  for (const check of draft.unbound) {
    if (whenSet(search.modifiersOn(agent), check.modifier, check.is, search.clock) === Infinity)
      return modifierReason(agent, check);
  }
  const { target, centre } = draft;
  if (target && target.type !== 'agent' && (target.forbidden || !mayUse(agent, target))) {
    search.causes.watchEntity(target);
    return { code: 'wrong-target', name: target.id, message: `${target.id} is forbidden, or belongs to someone else.` };
  }
  const barred = draft.owner && barredInput(draft, agent);
  if (barred && agent !== search.lead) noteHelper(search.attempt, agent);
  if (barred) return barred;
  const { place } = search.job;
  if (centre && place.navigator && !canReach(place, positionOf(search.world, agent), centre)) {
    const name = (draft.facility ?? target)?.id ?? '';
    search.causes.particular = true;
    search.causes.watch(place.wayKey);
    return { code: 'unreachable', name, message: `There is no way to ${name}.` };
  }
  const name = tooHeavy(draft, agent)?.name;
  return name === undefined
    ? undefined
    : { code: 'too-heavy', name, message: `Nobody who could do the work can carry enough ${name}.` };
}

/** A maker's inputs are chosen before its worker, who may not be the one that they are for. */
function barredInput({ facilities, takes }: Draft, agent: Agent): Reason | undefined {
  const facility = facilities.find((each) => !mayUse(agent, each));
  if (facility)
    return {
      code: 'missing-facility',
      name: facility.kind?.name ?? '',
      message: `${facility.id} belongs to someone else.`,
    };
  for (const { source, quantity, demand } of takes) {
    const pool = source.pool ?? source.stack?.pool;
    if (quantity > 0 && pool && !mayUse(agent, pool)) return shortageReason(demand, quantity);
  }
  return undefined;
}

/** Materials can be brought a unit at a time, but all that stays on the agent is carried at once. */
function tooHeavy(draft: Draft, agent: Agent): Item | undefined {
  const limit = agent.carry + WEIGHT_MARGIN;
  let weight = 0;
  let counts: Map<Item, number> | undefined;
  for (const take of draft.takes) {
    const { source, demand, quantity } = take;
    const { item } = source;
    if (quantity > 0 && item.weight > limit && !isDelivered(draft, source.stack?.deliveredTo, demand.onAgent))
      return item;
    if (!demand.onAgent) continue;
    const units = demand.consume ? quantity : isFirstHold(take) ? heldIn(source, draft, true) : 0;
    weight += units * item.weight;
    if (item.carry < Infinity) counts = (counts ?? new Map<Item, number>()).set(item, (counts?.get(item) ?? 0) + units);
    if (weight > limit || (counts?.get(item) ?? 0) > item.carry) return item;
  }
  return undefined;
}

/** Steps that keep the same source on the agent share units, which are counted with the first. */
function isFirstHold(take: Take): boolean {
  for (const other of take.draft.takes)
    if (other.source === take.source && other.demand.onAgent && !other.demand.consume) return other === take;
  return false;
}

function employ(search: JobSearch, draft: Draft, agent: Agent): boolean {
  draft.worker = agent;
  draft.span /= workRate(draft.trains, levelsOf(search, agent));
  for (const check of draft.unbound) if (!expectModifier(search, draft, agent, check)) return false;
  if (agent !== search.lead) return true;
  for (const skill of draft.trains) {
    const { index } = skill;
    if (search.levels[index] >= skill.levels.length) continue;
    const xp = (search.xp[index] ?? 0) + draft.span * skill.xpPerSecond;
    search.remember(search, 'xp');
    search.remember(search, 'levels');
    search.xp = Object.assign([...search.xp], { [index]: xp });
    search.levels = Object.assign([...search.levels], { [index]: levelFor(skill, xp, search.levels[index]) });
  }
  return true;
}
