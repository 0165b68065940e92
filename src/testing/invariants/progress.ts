import type { ReasonCode } from '../../model/reason';
import type { JobView } from '../../model/views';
import type { Simulation } from '../../simulation/api';
import { isFinished } from '../../tasks/lifecycle';
import type { Complain, Rule } from './rule';

/** Reasons that no plan could remove. */
const HELD: readonly ReasonCode[] = ['paused', 'no-progress', 'waiting-on-job'];

/** No job ends in an error or a loop, and none that could be done is left waiting. */
export function progressRule(simulation: Simulation, complain: Complain): Rule {
  function checkWaiting({ id, status, reason }: JobView): void {
    const awaited = reason?.code === 'waiting-on-job' ? simulation.job(reason.name) : undefined;
    const left = `nothing more can happen, and ${id} is left ${status}`;
    if (awaited && isFinished(awaited.status)) complain('wake-up', `${left} for ${awaited.id}, which is over`);
    if (reason && HELD.includes(reason.code)) return;
    const result = simulation.explain(id);
    if (result.ok) complain('wake-up', `${left}${reason ? ` (${reason.code})` : ''}, though it has a plan`);
    else if (status !== 'blocked') complain('wake-up', `${left}, though it has no plan: ${result.reason.message}`);
  }

  return {
    hear(event) {
      if (event.type === 'error') complain('error', event.message);
      if (event.type !== 'watchdog' && event.type !== 'job') return;
      const { job, reason } = event;
      const expected = { jobs: { [job]: { reason: null } } };
      if (event.type === 'watchdog') complain('watchdog', `${job}: ${reason?.message}`, expected);
      else if (reason?.code === 'error') complain('error', `${job} failed: ${reason.message}`, expected);
    },
    finish() {
      if (simulation.nextDue !== undefined) return;
      for (const job of simulation.jobs()) if (!isFinished(job.status)) checkWaiting(job);
    },
  };
}
