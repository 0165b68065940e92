import { NOTHING, plus } from '../model/lists';
import { samePoint } from '../model/space';
import { FailureCauses } from '../planner/failure-causes';
import { planAround } from '../planner/plan-job';
import { soleAgent } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent, Thing } from '../world/records';
import { breakOff } from './ending';
import { crewsFor, freeAgentsNear } from './free-agents';
import { setStatus } from './jobs';
import { holdBack, park } from './posting';
import { block } from './review';
import { noteRefusal } from './setbacks';
import type { SchedulerState } from './state';

// After the host refuses or fails an action, other stacks and facilities are tried, and then other free agents. Then
// the job rests for 1, 2, 4… seconds, and is then parked.
const MOST_REFUSALS = 6;
// A host that refuses an agent everything must not cost a plan for every stack in the world at once.
const AVOIDED_AT_ONCE = 32;

/** The host would not or could not carry out an action. */
export function refused(scheduler: SchedulerState, job: Job, agent: Agent, message: string): void {
  noteRefusal(scheduler, job, agent);
  if (hasOtherWay(scheduler, job, agent)) {
    breakOff(scheduler, job, job.kind !== 'chore');
    return resumeWith(scheduler, job, agent);
  }
  breakOff(scheduler, job);
  job.shunned = [...job.shunned, agent.id];
  const others = soleAgent(job)
    ? []
    : freeAgentsNear(crewsFor(job), agent.at, job.shunned.length + 1).filter(({ id }) => !job.shunned.includes(id));
  if (others.length > 0 && job.shunned.length <= MOST_REFUSALS) return resumeWith(scheduler, job, others[0]);
  job.shunned = [];
  if (++job.refusals > MOST_REFUSALS) park(scheduler, job, `its actions keep failing: ${message.replace(/\.$/, '')}`);
  if (holdBack(scheduler, job)) return;
  const causes = new FailureCauses(job.place);
  causes.particular = causes.beyondSkills = true;
  causes.wakeAt = scheduler.world.now + (1 << (job.refusals - 1));
  block(scheduler, job, { ok: false, reason: { code: 'refused', name: agent.id, message }, causes });
  // It has a plan, so any review would end its rest early.
  scheduler.toReview.delete(job);
}

function resumeWith(scheduler: SchedulerState, job: Job, agent: Agent): void {
  setStatus(scheduler, job, 'pending');
  scheduler.toResume.set(job, agent);
}

/** Has the job avoid what its agent was making for, and says whether the agent can do without that. */
function hasOtherWay(scheduler: SchedulerState, job: Job, agent: Agent): boolean {
  const thing = destinationOf(job, agent);
  if (!thing || thing === job.target) return false;
  const isNew = !job.avoided.includes(thing);
  job.avoided = plus(job.avoided, thing);
  if (isNew && planAround(scheduler, { job, lead: agent, depth: 'route' }).ok)
    return job.avoided.length % AVOIDED_AT_ONCE > 0;
  job.avoided = NOTHING;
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
