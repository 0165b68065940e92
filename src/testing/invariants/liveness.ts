import type { Reason } from '../../model/reason';
import type { JobView } from '../../model/views';
import type { Simulation } from '../../simulation/api';
import { unitsOf } from '../../world/stock';
import type { Complain, Rule } from './rule';

/** How long a copy of the world is played for, in moments at which something is due. */
const MOMENTS = 120;
/** Each trial costs a copy of the world. */
const MOST_TRIALS = 4;
/** A trial that only just beats spoilage shows lucky timing, and not that the job was possible to plan. */
const SLACK = 10;

/**
 * No job stays blocked, and nobody dies of a need, while some agent could do what is wanted. It does not take the
 * planner's word for that: in a copy of the world it has the missing item made by whoever can, and sees what follows.
 */
export function livenessRule(simulation: Simulation, complain: Complain): Rule {
  /** The jobs of urgent needs that were short of something, each with the world as it then stood. */
  const starving = new Map<string, Simulation | undefined>();
  const dead: string[] = [];
  let trials = 0;

  function copy(): Simulation | undefined {
    if (trials++ >= MOST_TRIALS) return undefined;
    try {
      return simulation.fork();
    } catch {
      // A world with kinds that its book does not list cannot be copied.
      return undefined;
    }
  }

  function checkDeaths(): void {
    for (const [id, then] of starving) {
      const agent = then?.job(id) && dead.find((each) => id.startsWith(`#${each}-`));
      if (then && agent && isHelpedByOrder(then, id, agent))
        complain('liveness', `${agent} died, though someone could have made what ${id} lacked`);
      if (agent || simulation.job(id)?.reason?.code !== 'missing-item') starving.delete(id);
    }
    dead.length = 0;
  }

  return {
    hear(event) {
      if (event.type === 'died') dead.push(event.agent);
      // A copy would still have the thing, and could make what the real world no longer can.
      if (event.type === 'removed' && event.entity === 'element') starving.clear();
    },
    check() {
      checkDeaths();
      if (simulation.book.needs.size === 0 || simulation.nextDue === simulation.time) return;
      for (const job of simulation.jobs('blocked'))
        if (job.origin === 'need' && job.priority === 0 && !starving.has(job.id) && lacksMakeable(simulation, job))
          starving.set(job.id, copy());
    },
    finish() {
      if (simulation.nextDue !== undefined) return;
      const blocked = simulation.jobs('blocked');
      const stuck = blocked.find((job) => waitsForItself(simulation, job));
      if (stuck) complain('liveness', `${stuck.id} waits for jobs that wait for it`);
      for (const job of blocked.filter((each) => each.origin === 'posted' && lacksMakeable(simulation, each))) {
        const trial = copy();
        if (trial && isHelpedByOrder(trial, job.id))
          complain(
            'liveness',
            `${job.id} is left blocked, though someone could make the ${job.reason?.name} that it lacks`,
          );
      }
    },
  };
}

function lacksMakeable({ book }: Simulation, { reason }: JobView): boolean {
  const items = reason?.code === 'missing-item' ? book.providers.get(reason.name) : undefined;
  return items?.some(({ index }) => book.makers[index].length > 0) ?? false;
}

/** Whether a blocked job gets done once an order is given for the item that it lacks. */
function isHelpedByOrder(trial: Simulation, id: string, agent?: string): boolean {
  const { reason, target } = trial.job(id) as JobView;
  const { name, needed = 1 } = reason as Reason;
  const { place, faction } = trial.get(agent ?? target ?? '') ?? {};
  const stock = unitsOf(
    trial.stacks().filter(({ item }) => trial.book.providers.get(name)?.some((each) => each.name === item)),
  );
  const began = trial.time;
  let shelfLife = Infinity;
  let isLucky = false;
  // No plan counts on a chance, or on a node that has yet to come back.
  trial.on('added', ({ entity }) => (isLucky ||= entity === 'node'));
  trial.on('outcome', ({ text }) => (isLucky ||= text.endsWith('by chance')));
  trial.on('transfer', ({ item }) => {
    shelfLife = Math.min(shelfLife, trial.book.items.get(item)?.spoils?.after ?? Infinity);
  });
  const factions = new Set<string | null | undefined>();
  let lastAgent: string | undefined;
  trial.on('job', ({ job, agent: worker }) => {
    if (worker !== null) factions.add(trial.get(worker)?.faction);
    if (worker !== null && job === id) lastAgent = worker;
  });
  trial.order({ keep: name, quantity: stock + needed, place, faction: faction ?? undefined });
  for (let left = MOMENTS; left > 0 && trial.nextDue !== undefined && trial.job(id)?.endedAt === null; left--)
    trial.run(trial.nextDue);
  // An agent with a faction gets help from that faction alone.
  const isHelpedByStranger = factions.size > 1 && trial.get(lastAgent ?? '')?.faction !== null;
  return (
    trial.job(id)?.status === 'complete' && !isHelpedByStranger && !isLucky && shelfLife > SLACK * (trial.time - began)
  );
}

function waitsForItself(simulation: Simulation, job: JobView): boolean {
  const awaited = new Set(awaitedBy(simulation, job.id));
  for (const id of awaited) for (const next of awaitedBy(simulation, id)) awaited.add(next);
  return awaited.has(job.id);
}

/** The job that one waits for, or the others that hold a slot of the facility that it lacks. */
function awaitedBy(simulation: Simulation, id: string): string[] {
  const reason = simulation.job(id)?.reason;
  if (reason?.code === 'waiting-on-job') return [reason.name];
  if (reason?.code !== 'missing-facility') return [];
  const facilities = simulation.elements().filter(({ kind }) => kind === reason.name);
  return facilities.flatMap((facility) =>
    simulation.reservations(facility.id).flatMap(({ job, kind }) => (kind === 'slot' && job !== id ? job : [])),
  );
}
