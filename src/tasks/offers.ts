import { bisect } from '../world/bisect';

interface Ranked {
  readonly priority: number;
  readonly serial: number;
}

const LONGEST_RUN = 256;

function compare(a: Ranked, b: Ranked): number {
  return a.priority - b.priority || a.serial - b.serial;
}

/** A board's waiting jobs: those on offer, by priority and then age, and those asleep on keys. */
export class Offers<Job extends Ranked> {
  /** One sorted list, cut into runs so that adding or removing a job moves few others. Only a lone run is empty. */
  private readonly runs: Job[][] = [[]];
  private readonly sleepers = new Map<string, Set<Job>>();
  private readonly keysOf = new Map<Job, readonly string[]>();

  add(job: Job, keys: readonly string[]): void {
    if (keys.length > 0) {
      this.keysOf.set(job, [...keys]);
      for (const key of keys) this.sleepers.set(key, (this.sleepers.get(key) ?? new Set<Job>()).add(job));
      return;
    }
    const [index, run, place] = this.after(job);
    run.splice(place, 0, job);
    if (run.length > LONGEST_RUN) this.runs.splice(index + 1, 0, run.splice(LONGEST_RUN / 2));
  }

  remove(job: Job): void {
    const [index, run, place] = this.after(job);
    if (run[place - 1] === job) run.splice(place - 1, 1);
    if (run.length === 0 && this.runs.length > 1) this.runs.splice(index, 1);
    for (const key of this.keysOf.get(job) ?? []) {
      const jobs = this.sleepers.get(key);
      if (jobs?.delete(job) && jobs.size === 0) this.sleepers.delete(key);
    }
    this.keysOf.delete(job);
  }

  asleepOn(key: string): Job[] {
    return [...(this.sleepers.get(key) ?? [])];
  }

  /** Jobs may come and go while this is being read. */
  *inOrder(): Iterable<Job> {
    for (let job = this.runs[0][0]; job; ) {
      yield job;
      const [index, run, place] = this.after(job);
      job = run[place] ?? this.runs[index + 1]?.[0];
    }
  }

  /** The run that a job belongs in, with its index, and the place just after the job there. */
  private after(job: Job): [number, Job[], number] {
    const { runs } = this;
    const index = bisect(runs.length - 1, (each) => compare(runs[each + 1][0], job) > 0);
    const run = runs[index];
    return [index, run, bisect(run.length, (each) => compare(run[each], job) > 0)];
  }
}
