import type { JobStatus } from '../../../model/status';
import type { JobHistory, Recording, Standing, SubTask } from '../../recording';
import { valueAt } from '../../track';
import { hasWords } from '../dom';
import { dotted } from '../wording';

/** With few jobs, every tree starts open. */
const FEW_JOBS = 12;

/** A row of the tree: a job, or one of its sub-tasks. */
export interface Line {
  readonly key: string;
  readonly depth: number;
  readonly job: JobHistory;
  readonly standing: Standing;
  readonly subTask?: SubTask;
  /** Undefined where there is nothing under it. */
  readonly open: boolean | undefined;
}

export interface Filter {
  words: readonly string[];
  status: JobStatus | undefined;
}

/** Lays the jobs' trees out as rows, as they stood at any time. */
export class Outline {
  private readonly children = new Map<string | null, JobHistory[]>();
  private readonly toggled = new Set<string>();
  private readonly startsOpen: boolean;

  constructor(private readonly recording: Recording) {
    for (const job of recording.jobs) {
      const siblings = this.children.get(job.parent) ?? [];
      siblings.push(job);
      this.children.set(job.parent, siblings);
    }
    this.startsOpen = (this.children.get(null) ?? []).length <= FEW_JOBS;
  }

  toggle({ key }: Line): void {
    if (!this.toggled.delete(key)) this.toggled.add(key);
  }

  /** A filter lists each job that matches at the top level, child jobs too. */
  linesAt(time: number, filter: Filter): Line[] {
    const filtered = filter.words.length > 0 || filter.status !== undefined;
    const lines: Line[] = [];
    const isOpen = (key: string): boolean => this.startsOpen !== this.toggled.has(key);

    const addSubTasks = (above: Line, subTasks: readonly SubTask[]): void => {
      for (const [index, subTask] of subTasks.entries()) {
        const key = `${index} ${above.key}`;
        const open = subTask.children.length > 0 ? !this.toggled.has(key) : undefined;
        const line = { ...above, key, depth: above.depth + 1, subTask, open };
        lines.push(line);
        if (open) addSubTasks(line, subTask.children);
      }
    };

    const addJob = (job: JobHistory, depth: number): void => {
      const standing = valueAt(job, time);
      if (!standing || (filtered && !this.matches(job, standing, filter))) return;
      const key = `job ${job.id}`;
      const subTasks = this.recording.trees[standing.tree];
      const children = filtered ? [] : (this.children.get(job.id) ?? []);
      const branches = subTasks.length > 0 || children.some(({ times }) => times[0] <= time);
      const line = { key, depth, job, standing, open: branches ? isOpen(key) : undefined };
      lines.push(line);
      if (!line.open) return;
      for (const child of children) addJob(child, depth + 1);
      addSubTasks(line, subTasks);
    };

    for (const job of filtered ? this.recording.jobs : (this.children.get(null) ?? [])) addJob(job, 0);
    return lines;
  }

  private matches({ id, task, target }: JobHistory, standing: Standing, { words, status }: Filter): boolean {
    if (status !== undefined && standing.status !== status) return false;
    const reason = this.recording.reasons[standing.reason];
    return hasWords(dotted(id, task, target, standing.status, standing.agent, reason?.code, reason?.message), words);
  }
}
