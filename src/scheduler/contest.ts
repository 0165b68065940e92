import { workRate } from '../agents/skills';
import { grow, NOTHING, sortShort } from '../model/lists';
import { ShortMap } from '../model/short-map';
import { distance, type Point } from '../model/space';
import type { Failure } from '../planner/failure-causes';
import { planJob } from '../planner/plan-job';
import type { Request } from '../planner/request';
import type { PlannedStop } from '../planner/routes/parcel';
import type { JobSearch } from '../planner/stages/job-search';
import type { Crew } from '../world/crews';
import type { Agent } from '../world/records';
import { costToReach, positionOf } from '../world/travel';
import { isRuledOut } from './queues';
import { ruleOut } from './review';
import type { SchedulerState } from './state';

// Only this many agents are planned for in full, and only while one could still win.
const MOST_PLANS = 10;

/** Plans a job for some agents, and keeps the one who would finish soonest. */
export class Contest {
  best: JobSearch | undefined = undefined;
  /** By crew, for those of which nobody could start it. */
  readonly failures = new ShortMap<Crew | undefined, Failure>();
  private entered: readonly Agent[] = NOTHING;
  private plans = 0;

  /** `isCrowded` says that there are too many agents to plan for each. */
  constructor(
    private readonly scheduler: SchedulerState,
    private readonly request: Pick<Request, 'job' | 'depth' | 'interrupts'>,
    private readonly isCrowded = false,
  ) {}

  /** Nearest first. `anchor` is a point that every plan must reach. */
  enter(agents: Agent[], anchor: Point | undefined): void {
    const { world } = this.scheduler;
    const bound = (agent: Agent): number => (anchor ? distance(positionOf(world, agent), anchor) / agent.speed : 0);
    if (agents.length > 1) sortShort(agents, (a, b) => bound(a) - bound(b) || a.serial - b.serial);
    for (const lead of agents) {
      const { best } = this;
      const failure = this.failures.get(lead.crew);
      if (this.entered.includes(lead) || (failure && !failure.causes.watches.has(lead.place.freeKey))) continue;
      if (best && !this.mayBeat(best, lead, bound(lead))) continue;
      this.entered = grow(this.entered, lead);
      const { job, depth, interrupts } = this.request;
      const rival = best?.lead?.crew === lead.crew ? best : undefined;
      const verdict = planJob(this.scheduler, { job, lead, depth, interrupts, rival });
      if (verdict.ok) {
        this.plans++;
        if (!best || secondsToEnd(verdict.search) < secondsToEnd(best)) this.best = verdict.search;
      } else {
        failure?.causes.absorb(verdict.causes);
        if (!failure) this.failures.set(lead.crew, verdict);
        if (!verdict.causes.personal) return;
      }
    }
  }

  /** Remembers why each crew failed, if nobody won. */
  recordFailures(): void {
    const { job } = this.request;
    for (const [crew, failure] of this.failures)
      if (job.queue && !isRuledOut(job.queue, undefined)) ruleOut(this.scheduler, job, crew, failure);
  }

  private mayBeat(best: JobSearch, agent: Agent, travel: number): boolean {
    const leader = best.lead as Agent;
    const alike = agent.crew === leader.crew;
    const { span, trains } = best.stages[0];
    const work = alike ? (span * workRate(trains, leader.levels)) / workRate(trains, agent.levels) : 0;
    if (this.plans >= MOST_PLANS || travel + work >= secondsToEnd(best)) return false;
    return (
      !(this.isCrowded && alike && work >= span && holdsNoMore(agent, leader, best)) ||
      startsSooner(agent, leader, best)
    );
  }
}

/** What plans for one job are compared by. What a maker yields has yet to be brought to the job, so that counts too. */
export function secondsToEnd({ itinerary, request, world, stages, job, lead, anchor }: JobSearch): number {
  if (!itinerary || request.depth === 'full') return itinerary?.duration ?? 0;
  const { end, stops } = itinerary.routedStages[0];
  const isAway = stages[0].owner && lead && stops.length > 0 && (job.target ?? job.home);
  return end - world.now + (isAway ? distance(stops[stops.length - 1].at, anchor) / lead.speed : 0);
}

/** Of the items that a plan has asked about. */
function holdsNoMore(agent: Agent, leader: Agent, { sources }: JobSearch): boolean {
  return agent.stacks.every(
    (stack) =>
      !sources.has(stack.item) ||
      leader.stacks.some(
        ({ item, level, quantity }) => item === stack.item && level >= stack.level && quantity >= stack.quantity,
      ),
  );
}

/** Two agents who must fetch the same are told apart by their trips to the furthest of it and on to the work place. */
function startsSooner(agent: Agent, leader: Agent, { itinerary, job: { place } }: JobSearch): boolean {
  const stops = itinerary?.routedStages[0].stops ?? NOTHING;
  const end = stops[stops.length - 1]?.at;
  let furthest: PlannedStop | undefined;
  for (const stop of stops)
    if (stop.type === 'pick' && (!furthest || distance(stop.at, end) > distance(furthest.at, end))) furthest = stop;
  if (!furthest) return true;
  const { at: known, parcels } = furthest;
  const secondsFor = ({ at, speed }: Agent): number => {
    const by = (stack: Point): number => (costToReach(place, at, stack) + costToReach(place, end, stack)) / speed;
    const other = parcels[0].source.pool?.lying.nearest(end, 1, undefined, at)[0];
    return Math.min(by(known), other ? by(other.at) : Infinity);
  };
  return secondsFor(agent) < secondsFor(leader);
}
