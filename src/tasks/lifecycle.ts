import type { JobStatus } from '../model/status';

/** What each status may become. No status is written around this table. */
export const LIFECYCLE: Readonly<Record<JobStatus, readonly JobStatus[]>> = {
  pending: ['claimed', 'blocked', 'cancelled', 'failed'],
  blocked: ['pending', 'cancelled', 'failed'],
  claimed: ['in-progress', 'pending', 'blocked', 'cancelled', 'failed'],
  'in-progress': ['complete', 'pending', 'blocked', 'cancelled', 'failed'],
  complete: [],
  cancelled: [],
  failed: [],
};

export function canBecome(from: JobStatus, to: JobStatus): boolean {
  return LIFECYCLE[from].includes(to);
}

export function isFinished(status: JobStatus): boolean {
  return status === 'complete' || status === 'cancelled' || status === 'failed';
}
