import type { Item } from '../model/book';
import type { Pairing, Scoring } from '../model/hooks';
import type { Point } from '../model/space';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { type Offer, ranksBefore } from './offer';
import type { JobQueue } from './queues';
import type { SchedulerState } from './state';

// Ranking by a policy's own score.

const STEPS_TO_SCORE = 32;
const ROUNDING = 1e-6;

/** The best-scored of a queue's jobs. Only near ones are looked at, if the policy says what distance costs. */
export function bestScored(
  scheduler: SchedulerState,
  policy: Scoring,
  { jobs, nearby, since }: JobQueue,
  agent: Agent,
  from: Point,
  offerFor: (job: Job) => Offer | undefined,
): Offer | undefined {
  const { perDistance = 0 } = policy;
  const sample = jobs.peek() as Job;
  let best: Offer | undefined;
  const consider = (job: Job): number => {
    const offer = offerFor(job);
    if (offer && (!best || ranksBefore(offer, best))) best = offer;
    return offer?.cost ?? Infinity;
  };
  const isIndexed = nearby !== undefined && perDistance > 0;
  // How many the index looks at depends on its past, which a save does not keep, so that must not reach the budget.
  scheduler.steps += isIndexed ? Math.min(jobs.size, STEPS_TO_SCORE) : jobs.size;
  if (!isIndexed) jobs.items.forEach(consider);
  else {
    const hope = {
      ...pairingOf(scheduler, sample, agent, 0, 0),
      age: scheduler.world.now - since,
      skill: Math.max(0, ...agent.levels),
      stockAtHand: 1,
    };
    for (const [priority, index] of [...nearby].sort(([a], [b]) => a - b)) {
      const floor = scoreOf(scheduler, policy, {
        ...hope,
        priority: priority + (agent.preferences.get(sample.type) ?? 0),
      });
      const reach = (score: number): number => Math.min(Number.MAX_VALUE, (score - floor) / perDistance + ROUNDING);
      index.nearest(from, 1, (job) => reach(consider(job)), undefined, reach(best?.cost ?? Infinity));
    }
  }
  return best;
}

export function scoreOf({ world }: SchedulerState, policy: Scoring, pairing: Pairing): number {
  const score = world.ask(() => policy.score(pairing), pairing.priority);
  return Number.isNaN(score) ? Infinity : score;
}

export function pairingOf(scheduler: SchedulerState, job: Job, agent: Agent, priority: number, away: number): Pairing {
  const { skills, required } = scheduler.traits.of(job.task);
  let levels = 0;
  let atHand = 0;
  for (const { skill } of skills) levels += agent.levels[skill.index];
  for (const { accepts } of required) if (accepts.some(({ item }) => isAtHand(item, job, agent))) atHand++;
  return {
    job: job.id,
    agent: agent.id,
    type: job.type,
    priority,
    age: scheduler.world.now - job.postedAt,
    distance: away,
    skill: levels / Math.max(1, skills.length),
    stockAtHand: required.length > 0 ? atHand / required.length : 1,
  };
}

function isAtHand(item: Item, { reservations }: Job, { stacks }: Agent): boolean {
  return (
    stacks.some((stack) => stack.item === item) ||
    reservations.some(({ thing }) => thing.type === 'stack' && thing.item === item)
  );
}
