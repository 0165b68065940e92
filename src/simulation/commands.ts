import { addAgent } from '../agents/agents';
import { nearest } from '../book';
import type { Known, WorldSeed } from '../model/seeds';
import { DONE, type Result, refuse } from '../model/status';
import { endJob } from '../scheduler/ending';
import { takeOutOfPlay } from '../scheduler/retiring';
import type { SchedulerState } from '../scheduler/state';
import { noteOwner } from '../scheduler/update-thing';
import type { Job } from '../world/job-records';
import { createStacks } from '../world/stock';
import { addElement, addNode, dismiss, removeThing } from '../world/things';
import { type Feature, featuresOf } from './feature';

export function knownTo(scheduler: SchedulerState): Known {
  const { entities, foundation } = scheduler.world;
  const { grid } = foundation;
  return {
    entity(id): ReturnType<Known['entity']> {
      const entity = entities.get(id);
      const resource = entity?.type === 'node' ? entity.resource : undefined;
      return (
        entity && {
          type: entity.type,
          place: entity.place.name,
          owner: entity.type === 'agent' ? undefined : entity.owner,
          resource,
          item: entity.type === 'stack' ? entity.item : undefined,
        }
      );
    },
    entityIds: () => entities.keys(),
    hasJob: (id) => scheduler.jobs.get(id) !== undefined,
    hasOrder: (id) => recordsWith(scheduler, id) !== undefined,
    bounds: grid && [grid.width, grid.height],
  };
}

export function populate(scheduler: SchedulerState, seed: WorldSeed): string[] {
  const { world } = scheduler;
  for (const things of [seed.stacks, seed.elements, seed.nodes])
    for (const { owner } of things) noteOwner(world, owner);
  const agents = seed.agents.map((agent) => addAgent(world, agent));
  const stacks = seed.stacks.map(
    (stack) => createStacks(world, { ...stack, place: world.place(stack.place) }, 'added')[0],
  );
  const elements = seed.elements.map((element) => addElement(world, element));
  const nodes = seed.nodes.map((node) => addNode(world, node));
  for (const agent of agents) scheduler.on.agentMoved(scheduler, agent);
  return [agents, stacks, elements, nodes].flatMap((entities) => entities.map(({ id }) => id));
}

export function remove(scheduler: SchedulerState, id: string): Result {
  const { world } = scheduler;
  const entity = world.entities.get(id);
  const records = recordsWith(scheduler, id);
  if (entity?.type === 'agent') {
    if (entity.alive) takeOutOfPlay(scheduler, entity);
    dismiss(world, entity);
    for (const feature of featuresOf(world)) feature.removed?.(world, entity);
  } else if (entity) removeThing(world, entity);
  else if (records) records.remove(scheduler, id);
  else return unknownId(scheduler, id);
  return DONE;
}

export function cancel(scheduler: SchedulerState, id: string): Result {
  const records = recordsWith(scheduler, id);
  records?.remove(scheduler, id);
  return records
    ? DONE
    : withJob(scheduler, id, (job) => {
        endJob(scheduler, job, 'cancelled');
        return DONE;
      });
}

/** The records of the feature that has one with this id. */
function recordsWith({ world }: SchedulerState, id: string): Feature['records'] {
  return featuresOf(world).find(({ records }) => records?.has(world, id))?.records;
}

export function unknownId({ world }: SchedulerState, id: string): Result {
  return refuse('unknown-id', `There is nothing with the id "${id}"${suggest(id, world.entities)}`);
}

/** Acts on a job, if it is still open. */
export function withJob(scheduler: SchedulerState, id: string, act: (job: Job) => Result): Result {
  const job = scheduler.jobs.open.get(id);
  const finished = scheduler.jobs.archive.get(id);
  if (job) return act(job);
  return finished
    ? refuse('illegal-transition', `Job "${id}" is ${finished.status} already.`)
    : refuse('unknown-job', `There is no job "${id}"${suggest(id, scheduler.jobs.open)}`);
}

// A game may be refused every frame, so a large world is not searched for a likely name.
function suggest(id: string, known: ReadonlyMap<string, unknown>): string {
  return (known.size <= 1000 && nearest(String(id), known.keys())) || '.';
}
