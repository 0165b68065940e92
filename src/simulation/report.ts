import { secondsWorked } from '../agents/machine';
import type { Reason } from '../model/reason';
import type { AgentView, Report } from '../model/views';
import { reasonOf } from '../scheduler/jobs';
import type { SchedulerState } from '../scheduler/state';
import { snap } from '../world/clock';
import type { Job } from '../world/job-records';
import type { Agent, Element } from '../world/records';
import { addTo, holdingOf, modifiersOf, tableOf, viewOf, walkingNow } from './views';

export function allJobs({ jobs }: SchedulerState): Job[] {
  return [...jobs.archive.values(), ...jobs.open.values()].sort((a, b) => a.serial - b.serial);
}

export function reportOf(scheduler: SchedulerState): Report {
  const { world } = scheduler;
  const { totals } = world;
  const reasons = new Map<Reason, Reason>();
  const agents: Agent[] = [];
  const elements: Element[] = [];
  const items = {};
  const nodes = {};
  for (const entity of world.entities.values()) {
    if (entity.type === 'stack') addTo(items, entity.item.name, entity.quantity);
    else if (entity.type === 'node') addTo(nodes, entity.resource.name, 1);
    else if (entity.type === 'agent') agents.push(entity);
    else elements.push(entity);
  }
  const jobs = allJobs(scheduler).filter(({ parent }) => parent === undefined);
  return {
    time: world.now,
    jobs: tableOf(jobs, idOf, (job) => ({
      status: job.status,
      reason: reasonOf(scheduler, job, reasons),
      startedAt: job.startedAt ?? null,
      endedAt: job.endedAt ?? null,
      agents: [...job.workers],
    })),
    agents: tableOf(agents, idOf, (agent) => {
      const { alive, state, at, walked, holding, needs, skills } = viewOf(world, agent) as AgentView;
      return { alive, state, at, walked, holding, needs, skills };
    }),
    elements: tableOf(elements, idOf, (element) => ({
      kind: element.kind?.name ?? null,
      modifiers: modifiersOf(element),
      visuals: [...element.visuals],
      holding: holdingOf(element),
    })),
    items,
    nodes,
    reserved: world.ledger.count,
    totals: {
      complete: totals.complete,
      walked: snap(agents.reduce((sum, agent) => sum + walkingNow(world, agent), totals.walked)),
      worked: snap(agents.reduce((sum, agent) => sum + secondsWorked(world, agent), totals.worked)),
      pickups: totals.pickups,
    },
  };
}

function idOf({ id }: Job | Agent | Element): string {
  return id;
}
