import type { JobStatus } from '../../../model/status';
import type { JobHistory, Recording, Standing, SubTask } from '../../recording';
import { hasWords } from '../dom';
import { Playhead } from '../playhead';
import { dotted } from '../wording';

/** With few jobs, every tree starts open. */
const FEW_JOBS = 12;

/** A row of the tree: a job, or one of its sub-tasks. */
export interface Line {
  readonly key: string;
  readonly depth: number;
  readonly job: JobHistory;
  readonly standing: Standing;
  readonly subTask: SubTask | undefined;
  /** Undefined where there is nothing under it. */
  readonly open: boolean | undefined;
}

export interface Filter {
  words: readonly string[];
  status: JobStatus | undefined;
}

/** A job as it stands at the outline's time. */
interface Entry {
  readonly key: string;
  readonly job: JobHistory;
  readonly children: Entry[];
  open: boolean;
  /** Undefined until it is posted. */
  standing: Standing | undefined;
  /** The last search that it was held against since it changed, and the result. */
  searched: { readonly words: Filter['words']; readonly found: boolean } | undefined;
}

/** Lays the jobs' trees out as rows, as they stood at any time. */
export class Outline {
  private readonly entries: Entry[];
  private readonly roots: Entry[];
  private readonly playhead: Playhead<Standing>;
  private readonly counts = new Map<JobStatus, number>();
  private readonly foldedSubTasks = new Set<string>();

  constructor(private readonly recording: Recording) {
    const { jobs } = recording;
    const open = jobs.filter(({ parent }) => parent === null).length <= FEW_JOBS;
    this.entries = jobs.map((job) => ({
      key: `job ${job.id}`,
      job,
      children: [],
      open,
      standing: undefined,
      searched: undefined,
    }));
    this.roots = this.entries.filter(({ job }) => job.parent === null);
    const byId = new Map<string | null, Entry>(this.entries.map((entry) => [entry.job.id, entry]));
    for (const entry of this.entries) byId.get(entry.job.parent)?.children.push(entry);
    this.playhead = new Playhead(jobs, (index, standing) => this.update(this.entries[index], standing));
  }

  moveTo(time: number): void {
    this.playhead.moveTo(time);
  }

  countOf(status: JobStatus): number {
    return this.counts.get(status) ?? 0;
  }

  toggle({ key }: Line): void {
    const entry = this.entries.find((each) => each.key === key);
    if (entry) entry.open = !entry.open;
    else if (!this.foldedSubTasks.delete(key)) this.foldedSubTasks.add(key);
  }

  /** A filter lists each job that matches at the top level, child jobs too. */
  lines(filter: Filter): Line[] {
    const filtered = filter.words.length > 0 || filter.status !== undefined;
    const lines: Line[] = [];

    const addSubTasks = (above: Line, subTasks: readonly SubTask[]): void => {
      for (const [index, subTask] of subTasks.entries()) {
        const key = `${index} ${above.key}`;
        const open = subTask.children.length > 0 ? !this.foldedSubTasks.has(key) : undefined;
        const line = { ...above, key, depth: above.depth + 1, subTask, open };
        lines.push(line);
        if (open) addSubTasks(line, subTask.children);
      }
    };

    const addJob = (entry: Entry, depth: number): void => {
      const { key, job, standing, children } = entry;
      if (!standing || (filtered && !this.matches(entry, standing, filter))) return;
      const subTasks = this.recording.trees[standing.tree];
      const branches = subTasks.length > 0 || (!filtered && children.some((child) => child.standing));
      const line = { key, depth, job, standing, subTask: undefined, open: branches ? entry.open : undefined };
      lines.push(line);
      if (!line.open) return;
      if (!filtered) for (const child of children) addJob(child, depth + 1);
      addSubTasks(line, subTasks);
    };

    for (const entry of filtered ? this.entries : this.roots) addJob(entry, 0);
    return lines;
  }

  private update(entry: Entry, standing: Standing | undefined): void {
    if (entry.standing) this.counts.set(entry.standing.status, this.countOf(entry.standing.status) - 1);
    if (standing) this.counts.set(standing.status, this.countOf(standing.status) + 1);
    entry.standing = standing;
    entry.searched = undefined;
  }

  private matches(entry: Entry, standing: Standing, { words, status }: Filter): boolean {
    if (status !== undefined && standing.status !== status) return false;
    if (entry.searched?.words !== words) {
      const { id, task, target } = entry.job;
      const reason = this.recording.reasons[standing.reason];
      const text = dotted(id, task, target, standing.status, standing.agent, reason?.code, reason?.message);
      entry.searched = { words, found: hasWords(text, words) };
    }
    return entry.searched.found;
  }
}
