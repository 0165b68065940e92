import { DONE, type JobStatus, type Result, refuse } from '../model/status';
import { canBecome, isFinished } from './lifecycle';

export interface Entry {
  readonly id: string;
  /** The creation number. */
  readonly serial: number;
  status: JobStatus;
  readonly parent: string | undefined;
  readonly children: string[];
}

/** Jobs by id. Every change of status goes through here, and finished jobs are kept up to a limit. */
export class Register<Job extends Entry> {
  readonly open = new Map<string, Job>();
  /** In the order that they finished. */
  readonly archive = new Map<string, Job>();
  created = 0;
  // A fresh iterator would walk over every deleted entry again, so one is kept.
  private oldest: Iterator<Job> | undefined;

  constructor(readonly archiveLimit: number) {}

  get(id: string): Job | undefined {
    return this.open.get(id) ?? this.archive.get(id);
  }

  add(job: Job): void {
    this.open.set(job.id, job);
    if (job.parent !== undefined) this.open.get(job.parent)?.children.push(job.id);
  }

  move(job: Job, to: JobStatus): Result {
    if (!canBecome(job.status, to)) {
      return refuse('illegal-transition', `Job "${job.id}" is ${job.status} and cannot become ${to}.`);
    }
    job.status = to;
    if (isFinished(to)) this.file(job);
    return DONE;
  }

  /** In order of creation. */
  byStatus(status: JobStatus): Job[] {
    const jobs = isFinished(status) ? this.archive : this.open;
    return [...jobs.values()].filter((job) => job.status === status).sort((a, b) => a.serial - b.serial);
  }

  openChildren(job: Job): Job[] {
    return job.children.flatMap((id) => this.open.get(id) ?? []);
  }

  private file(job: Job): void {
    this.open.delete(job.id);
    this.archive.set(job.id, job);
    if (this.archive.size <= this.archiveLimit) return;
    this.oldest ??= this.archive.values();
    const forgotten: Job = this.oldest.next().value;
    this.archive.delete(forgotten.id);
    const siblings = forgotten.parent === undefined ? undefined : this.open.get(forgotten.parent)?.children;
    if (siblings?.includes(forgotten.id)) siblings.splice(siblings.indexOf(forgotten.id), 1);
  }
}
