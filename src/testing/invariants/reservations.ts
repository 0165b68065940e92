import type { Book } from '../../model/book';
import type { EntityView, JobView, ReservationView } from '../../model/views';
import type { Simulation } from '../../simulation/api';
import { isFinished } from '../../tasks/lifecycle';
import { addTo, type Complain, type Rule } from './rule';

function limitOf({ elements, resources }: Book, thing: EntityView, kind: ReservationView['kind']): number {
  if (thing.type === 'stack') return thing.quantity;
  if (kind === 'turn') return Infinity;
  if (thing.type === 'node') return (kind === 'slot' ? resources.get(thing.kind)?.slots : thing.stock) ?? Infinity;
  const element = thing.type === 'element' ? elements.get(thing.kind ?? '') : undefined;
  return (kind === 'slot' ? element?.slots : element?.capacity) ?? Infinity;
}

function mayHold(job: JobView | undefined, kind: ReservationView['kind']): boolean {
  if (!job || isFinished(job.status) || job.reason?.code === 'paused') return false;
  return (kind !== 'tool' && kind !== 'turn' && kind !== 'cargo') || job.agent !== null;
}

/** Nothing is reserved twice, on something gone or forbidden, or by a job that has no call to hold it. */
export function reservationsRule(simulation: Simulation, complain: Complain): Rule {
  return {
    check() {
      const totals = new Map<string, number>();
      for (const { job, kind, thing: id, quantity } of simulation.reservations()) {
        const [owner, thing] = [simulation.job(job), simulation.get(id)];
        if (!mayHold(owner, kind)) {
          const status = owner?.reason?.code ?? owner?.status ?? 'gone';
          complain('leak', `${job} is ${status}, but holds a ${kind} reservation on ${id}`);
        }
        if (!thing || (thing.type !== 'agent' && thing.forbidden)) {
          complain('reservations', `${job} has reserved ${id}, which is ${thing ? 'forbidden' : 'gone'}`);
          continue;
        }
        const total = addTo(totals, `${thing.type === 'stack' ? 'units' : kind} ${id}`, quantity);
        const limit = limitOf(simulation.book, thing, kind);
        const invariant = kind === 'slot' || kind === 'room' ? 'capacity' : 'reservations';
        if (total > limit) complain(invariant, `${id} has ${total} reserved as ${kind}, but only ${limit} to give`);
      }
    },
    finish() {
      const held = simulation.reservations();
      const { reserved } = simulation.report();
      if (reserved !== held.length)
        complain('leak', `${reserved} reservations are live, but open jobs hold ${held.length}`, {
          reserved: held.length,
        });
      if (simulation.nextDue !== undefined) return;
      for (const { job, kind, thing } of held) {
        // A job that is stuck part-way keeps what its later stages need.
        const { startedAt, children = [] } = simulation.job(job) ?? {};
        if (startedAt === null && children.length === 0 && kind !== 'slot')
          complain('leak', `nothing more can happen, but ${job}, which never began, holds ${thing}`);
      }
    },
  };
}
