import { NOTHING, plus } from '../../model/lists';
import { samePoint } from '../../model/space';
import { FailureCauses } from '../../planner/failure-causes';
import { planAround } from '../../planner/plan-job';
import { soleAgent } from '../../planner/request';
import { breakOff } from '../../scheduler/ending';
import { crewsFor, freeAgentsNear } from '../../scheduler/free-agents';
import { setStatus } from '../../scheduler/jobs';
import { holdBack, park } from '../../scheduler/posting';
import { block } from '../../scheduler/review';
import { isFurtherThanEver } from '../../scheduler/setbacks';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent, Thing } from '../../world/records';
import { hostIn, type Refusals } from './state';

// After the host refuses or fails an action, other stacks and facilities are tried, and then other free agents. Then
// the job rests for 1, 2, 4… seconds, and is then parked.
const MOST_REFUSALS = 6;
// A host that refuses an agent everything must not cost a plan for every stack in the world at once.
const AVOIDED_AT_ONCE = 32;

/** The host would not or could not carry out an action. */
export function refused(scheduler: SchedulerState, job: Job, agent: Agent, message: string): void {
  const { world } = scheduler;
  const refusals = hostIn(world).refusals.get(job) ?? { job, rests: 0, agents: NOTHING, avoided: NOTHING };
  hostIn(world).refusals.set(job, refusals);
  if (isFurtherThanEver(world, job, agent)) refusals.rests = 0;
  if (hasOtherWay(scheduler, refusals, agent)) {
    breakOff(scheduler, job, job.kind !== 'chore');
    return resumeWith(scheduler, job, agent);
  }
  breakOff(scheduler, job);
  refusals.agents = [...refusals.agents, agent.id];
  const others = soleAgent(job)
    ? []
    : freeAgentsNear(crewsFor(job), agent.at, refusals.agents.length + 1).filter(
        ({ id }) => !refusals.agents.includes(id),
      );
  if (others.length > 0 && refusals.agents.length <= MOST_REFUSALS) return resumeWith(scheduler, job, others[0]);
  refusals.agents = [];
  if (++refusals.rests > MOST_REFUSALS) park(scheduler, job, `its actions keep failing: ${message.replace(/\.$/, '')}`);
  if (holdBack(scheduler, job)) return;
  const causes = new FailureCauses(job.place);
  causes.particular = causes.beyondSkills = true;
  causes.wakeAt = scheduler.world.now + (1 << (refusals.rests - 1));
  block(scheduler, job, { ok: false, reason: { code: 'refused', name: agent.id, message }, causes });
  // It has a plan, so any review would end its rest early.
  scheduler.toReview.delete(job);
}

function resumeWith(scheduler: SchedulerState, job: Job, agent: Agent): void {
  setStatus(scheduler, job, 'pending');
  scheduler.toResume.set(job, agent);
}

/** Has the job avoid what its agent was making for, and says whether the agent can do without that. */
function hasOtherWay(scheduler: SchedulerState, refusals: Refusals, agent: Agent): boolean {
  const { job } = refusals;
  const thing = destinationOf(job, agent);
  if (!thing || thing === job.target) return false;
  const isNew = !refusals.avoided.includes(thing);
  refusals.avoided = plus(refusals.avoided, thing);
  if (isNew && planAround(scheduler, { job, lead: agent, depth: 'route' }, refusals.avoided).ok)
    return refusals.avoided.length % AVOIDED_AT_ONCE > 0;
  refusals.avoided = NOTHING;
  return false;
}

/** The stack that an agent is to pick from next, or the facility, store or node that it has yet to reach. */
function destinationOf({ stage }: Job, { route, at }: Agent): Thing | undefined {
  const [stop] = route;
  if (stop.type === 'pick' || stop.type === 'shed')
    return route.find(({ type }) => type === 'pick')?.reservations[0]?.thing;
  if (samePoint(at, stop.at)) return undefined;
  return stage?.target?.type === 'node' ? stage.target : stage?.facility;
}
