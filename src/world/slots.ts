import type { Job, Reservation } from './job-records';
import type { Thing } from './records';
import type { World } from './world';
// A slot is held for work, not for the walk. On its way a job has only a `turn`, which becomes a `slot` when it arrives.

export function slotsOf(thing: Thing): number {
  return (thing.type === 'node' ? thing.resource.slots : thing.type === 'element' ? thing.kind?.slots : 0) ?? 0;
}

/** How many jobs are at a facility or node, or on their way to it. */
export function usersOf({ ledger }: World, thing: Thing): number {
  return ledger.reserved(thing, 'slot') + ledger.reserved(thing, 'turn');
}

/** Gives a job all the slots that it is in line for, or none, so that no two jobs can hold each other up. */
export function takeSlots({ ledger }: World, job: Job): boolean {
  if (!job.reservations.some(isTurn)) return true;
  const turns = job.reservations.filter(isTurn);
  if (turns.some(({ thing }) => ledger.reserved(thing, 'slot') >= slotsOf(thing))) return false;
  for (const turn of turns) ledger.admit(turn);
  return true;
}

/** Whether a job keeps its slot from stage to stage, so that there is no telling when it will be free. */
export function isKept({ job, thing }: Reservation): boolean {
  return job.facility === thing || !job.stage || job.stage.keeps === thing;
}

/** Whether a job is in line for something whose slots are all kept. */
export function waitsInVain({ ledger }: World, { reservations }: Job): boolean {
  const kept = (thing: Thing): number => ledger.on(thing).filter((each) => each.kind === 'slot' && isKept(each)).length;
  return reservations.some((each) => isTurn(each) && kept(each.thing) >= slotsOf(each.thing));
}

export function isTurn({ kind }: Reservation): boolean {
  return kind === 'turn';
}
