import type { AgentView, Counts, EntityView, JobStatus, JobView, Reason, TaskTree } from 'taskwright';
import { activityOf } from '../activity';
import { stageOf } from '../art/walls';
import { type Colony, isWall } from '../colony';
import { element, titleOf } from './dom';

const STATUSES: Readonly<Record<JobStatus, string>> = {
  pending: 'to do',
  blocked: 'waiting',
  claimed: 'on the way',
  'in-progress': 'under way',
  complete: 'done',
  cancelled: 'cancelled',
  failed: 'failed',
};

/** What the selected colonist or thing is doing, or why it waits. */
export function inspect(colony: Colony): HTMLElement[] {
  const { sim, selected } = colony;
  const entity = selected === undefined ? undefined : sim.get(selected);
  if (!entity) {
    return [
      element('h2', 'Welcome'),
      element('p', 'Drag on the grass to lay out walls. Each is framed, covered with clay, left to dry and finished.'),
      element('p', 'Click anyone or anything to see what it is doing, or why it waits.'),
    ];
  }
  const claimants = new Set(sim.reservations(entity.id).map(({ job }) => job));
  const jobs = colony
    .openJobs()
    .filter(({ id, target, agent }) => target === entity.id || agent === entity.id || claimants.has(id));
  const [title, summary] = describe(colony, entity);
  return [
    element('h2', title),
    element('p.summary', summary),
    ...(entity.type === 'agent' ? needBars(entity) : []),
    ...jobs.map((job) => jobCard(colony, job)),
    ...(jobs.length === 0 ? [element('p.why', whyIdle(colony, entity))] : []),
  ];
}

function describe({ sim }: Colony, entity: EntityView): [title: string, summary: string] {
  switch (entity.type) {
    case 'agent': {
      const level = entity.skills.carpentry?.level ?? 0;
      return [entity.id, `${activityOf(sim, entity).label} · carpentry ${level} · holds ${listOf(entity.holding)}`];
    }
    case 'stack':
      return [titleOf(entity.item), `A stack of ${entity.quantity}`];
    case 'node':
      return [titleOf(entity.kind), entity.activity === 'worked' ? 'Being worked' : 'Ready to harvest'];
    case 'element': {
      if (isWall(entity)) return ['Wall', titleOf(stageOf(entity))];
      const isStore = sim.book.elements.get(String(entity.kind))?.stores.size;
      return [
        titleOf(String(entity.kind)),
        isStore ? `Holds ${listOf(entity.holding)}` : 'Used by one colonist at a time',
      ];
    }
  }
}

function whyIdle(colony: Colony, { type }: EntityView): string {
  if (type !== 'agent') return 'No job needs it now.';
  const open = colony.openJobs().filter(({ agent }) => !agent).length;
  return open > 0
    ? 'None of the jobs that wait is one that they can start.'
    : 'There is nothing to do. Lay out some walls!';
}

function needBars({ needs, lowNeeds }: AgentView): HTMLElement[] {
  return Object.entries(needs).map(([name, value]) => {
    const level = element(lowNeeds.includes(name) ? 'i.low' : 'i');
    level.style.width = `${Math.round(value)}%`;
    return element('div.need', name === 'hunger' ? 'Food' : titleOf(name), element('span.bar', level));
  });
}

function jobCard({ sim }: Colony, { id, task, status, reason, agent }: JobView): HTMLElement {
  const steps = sim.tree(id)?.children ?? [];
  return element(
    'section.job',
    element('h3', titleOf(task), element(`span.status.${status}`, agent ?? STATUSES[status])),
    status === 'pending' && element('p.why', 'It is waiting for a colonist to be free.'),
    ...(reason ? [reason, ...(reason.others ?? [])].map(explanation) : []),
    stepList(steps),
  );
}

function explanation({ code, message }: Reason): HTMLElement {
  // Only the game knows that its one modifier is a matter of drying.
  return element('p.why', code === 'modifier' ? 'The clay is wet, and has to dry first.' : message);
}

function stepList(steps: readonly TaskTree[]): HTMLElement | undefined {
  const rows = steps.map(({ name, status, children }) =>
    element(`li.${status}`, element('div', titleOf(name), element('small', STATUSES[status])), stepList(children)),
  );
  return rows.length > 0 ? element('ol', ...rows) : undefined;
}

function listOf(counts: Counts): string {
  const parts = Object.entries(counts).map(([item, units]) => `${units} ${item}`);
  return parts.join(', ') || 'nothing';
}
