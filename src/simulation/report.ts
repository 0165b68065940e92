import { secondsWorked } from '../agents/machine';
import type { Reason } from '../model/reason';
import type { Report } from '../model/views';
import { reasonOf } from '../scheduler/jobs';
import type { Yard } from '../scheduler/yard';
import type { Job } from '../world/records';
import { entitiesOf } from './queries';
import { agentView, countsOf, holdingOf, modifiersOf, tidy, walkingNow } from './views';

export function allJobs({ jobs }: Yard): Job[] {
  return [...jobs.archive.values(), ...jobs.open.values()].sort((a, b) => a.serial - b.serial);
}

export function reportOf(yard: Yard): Report {
  const { world } = yard;
  const { totals } = world;
  const reasons = new Map<Reason, Reason>();
  const agents = entitiesOf(world, 'agent');
  const jobs = allJobs(yard).filter(({ parent }) => parent === undefined);
  return {
    time: world.now,
    jobs: byId(jobs, (job) => ({
      status: job.status,
      reason: reasonOf(yard, job, reasons),
      startedAt: job.startedAt ?? null,
      endedAt: job.endedAt ?? null,
      agents: [...job.workers],
    })),
    agents: byId(agents, (agent) => {
      const { alive, state, at, walked, holding, needs, skills } = agentView(world, agent);
      return { alive, state, at, walked, holding, needs, skills };
    }),
    elements: byId(entitiesOf(world, 'element'), (element) => ({
      kind: element.kind?.name ?? null,
      modifiers: modifiersOf(element),
      visuals: [...element.visuals],
      holding: holdingOf(element),
    })),
    items: countsOf(entitiesOf(world, 'stack').map(({ item, quantity }) => [item.name, quantity])),
    nodes: countsOf(entitiesOf(world, 'node').map(({ resource }) => [resource.name, 1])),
    reserved: world.ledger.count,
    totals: {
      complete: totals.complete,
      walked: tidy(agents.reduce((sum, agent) => sum + walkingNow(world, agent), totals.walked)),
      worked: tidy(agents.reduce((sum, agent) => sum + secondsWorked(world, agent), totals.worked)),
      pickups: totals.pickups,
    },
  };
}

function byId<Member extends { readonly id: string }, Entry>(
  members: readonly Member[],
  entry: (member: Member) => Entry,
): Record<string, Entry> {
  return Object.fromEntries(members.map((member) => [member.id, entry(member)]));
}
