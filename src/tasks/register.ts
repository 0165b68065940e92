import { NOTHING, without } from '../model/lists';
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
  /** Filled in when first asked for. A job may have had thousands of children, and have few that are open. */
  private readonly openByParent = new Map<string, readonly Job[]>();
  // A fresh iterator would walk over every deleted entry again, so one is kept.
  private oldest: Iterator<Job> | undefined;

  constructor(readonly archiveLimit: number) {}

  get(id: string): Job | undefined {
    return this.open.get(id) ?? this.archive.get(id);
  }

  add(job: Job): void {
    this.open.set(job.id, job);
    if (job.parent === undefined) return;
    this.open.get(job.parent)?.children.push(job.id);
    const siblings = this.openByParent.get(job.parent);
    if (siblings) this.openByParent.set(job.parent, [...siblings, job]);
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

  openChildren({ id, children }: Job): readonly Job[] {
    if (children.length === 0) return NOTHING;
    const found = this.openByParent.get(id) ?? children.flatMap((child) => this.open.get(child) ?? []);
    if (this.open.has(id)) this.openByParent.set(id, found);
    return found;
  }

  /** Undefined once that has ended. */
  parentOf({ parent }: Job): Job | undefined {
    return parent === undefined ? undefined : this.open.get(parent);
  }

  /** The furthest open job that it is a child of, or itself. */
  rootOf(job: Job): Job {
    const parent = this.parentOf(job);
    return parent ? this.rootOf(parent) : job;
  }

  private file(job: Job): void {
    this.openByParent.delete(job.id);
    const open = job.parent === undefined ? undefined : this.openByParent.get(job.parent);
    if (open) this.openByParent.set(job.parent as string, without(open, job));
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
