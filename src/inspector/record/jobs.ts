import type { SimulationEvent } from '../../model/events';
import type { Reason } from '../../model/reason';
import type { JobView } from '../../model/views';
import type { Queries } from '../../simulation/api';
import type { JobHistory, SubTask } from '../recording';
import { extend, newTrack } from '../track';
import { Catalogue } from './catalogue';

type JobFacts = Pick<JobView, 'id' | 'task' | 'status' | 'agent' | 'reason' | 'parent' | 'target'>;

/** Keeps the history of each job's status, reason and sub-tasks. */
export class JobLog {
  readonly jobs = new Map<string, JobHistory>();
  readonly reasons = new Catalogue<Reason | null>();
  readonly trees = new Catalogue<SubTask[]>();

  constructor(private readonly simulation: Queries) {
    for (const job of simulation.jobs()) this.note(job);
  }

  hear({ job: id, task, to: status, agent, reason }: SimulationEvent<'job'>): void {
    // With a small archive, a job that has ended is forgotten before its event is told.
    const job = this.simulation.job(id) ?? { id, task, status, agent, reason, parent: null, target: null };
    // If it has moved on already, another event for this moment follows.
    if (job.status === status) this.note(job);
  }

  read(id: string): void {
    const job = this.simulation.job(id);
    if (job) this.note(job);
  }

  private note({ id, task, status, agent, reason, parent, target }: JobFacts): void {
    const history = this.jobs.get(id) ?? { id, task, parent, target, ...newTrack() };
    this.jobs.set(id, history);
    // Child jobs have histories of their own.
    const subTasks = this.simulation.tree(id)?.children.filter(({ job }) => job === undefined) ?? [];
    const standing = { status, agent, reason: this.reasons.indexOf(reason), tree: this.trees.indexOf(subTasks) };
    extend(history, this.simulation.time, standing);
  }
}
