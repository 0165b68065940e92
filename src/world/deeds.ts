import { mayStart } from '../model/deeds';
import type { Deed, Party, State } from '../model/steps';
import { Trail } from '../model/trail';
import type { Job } from './job-records';
import type { Entity } from './records';
import type { World } from './world';

// What a game's own actions see of a world.

/** An agent or a thing as a game's own code sees it. A write to its `data` reaches the entity. */
export function partyOf(entity: Entity | undefined): Party | undefined {
  return (
    entity && {
      id: entity.id,
      get data(): unknown {
        return entity.data;
      },
      set data(value: unknown) {
        entity.data = value;
      },
    }
  );
}

export function stateOf({ facts }: World, { agent, stage }: Job): State {
  return { facts, agent: partyOf(agent), target: partyOf(stage?.target) };
}

export function isWorkedOn({ agent }: Job): boolean {
  return agent?.state === 'working';
}

/**
 * Whether an action's `when` will hold after the effects of the actions under way that `counts` picks: both after
 * those being worked, and after those that an agent is still on the way to as well. It leaves everything as it was.
 */
export function mayStartAfter(world: World, deed: Deed, state: State, counts: (job: Job) => boolean): boolean {
  if (!deed.rules.when) return true;
  const worked: Job[] = [];
  const approached: Job[] = [];
  for (const { agents } of world.places.values())
    for (const { job } of agents)
      if (job?.stage?.deed?.rules.effect && counts(job)) (isWorkedOn(job) ? worked : approached).push(job);
  const trail = new Trail();
  try {
    return [worked, approached].every((jobs) => {
      for (const job of jobs) tryEffect(world, job, trail);
      return jobs.length === 0 || mayStart(deed, state);
    });
  } finally {
    trail.rollBack(0);
  }
}

function tryEffect(world: World, job: Job, trail: Trail): void {
  const deed = job.stage?.deed;
  const mark = trail.mark();
  try {
    deed?.rules.effect?.({ ...stateOf(world, job), set: trail.set }, deed.args);
  } catch {
    // An effect that throws changes nothing, and fails its own job when its time comes.
    trail.rollBack(mark);
  }
}
