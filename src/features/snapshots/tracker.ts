import { edit } from '../../model/draft';
import type { Path } from '../../model/input-error';
import type { SchedulerState } from '../../scheduler/state';
import type { Changes, Snapshot, SnapshotTable } from '../../simulation/api';
import { jobView, viewOf } from '../../simulation/views';
import type { Job } from '../../world/job-records';
import type { Entity } from '../../world/records';
import { freezeAlong, frozenCopy } from './frozen';
import { changesBetween } from './patches';
import { addressOf, emptySlots, getRecord, listRecords, setRecord } from './tables';

type Subject = Entity | Job;
type TableName = 'agents' | 'things' | 'jobs';

const TABLES: readonly TableName[] = ['agents', 'things', 'jobs'];
const NO_RECORDS = emptySlots();
const NOTHING_YET: Snapshot = frozenCopy({
  time: 0,
  agents: NO_RECORDS,
  things: NO_RECORDS,
  jobs: NO_RECORDS,
  facts: undefined,
});

/** Forgets what came and went unseen, so that it stays small however long ago the last snapshot was. */
class ChangedSet extends Set<Subject> {
  private limit = 0;

  constructor(private readonly matters: (subject: Subject) => boolean) {
    super();
  }

  override add(subject: Subject): this {
    if (this.size > this.limit) {
      for (const each of this) if (!this.matters(each)) this.delete(each);
      this.limit = 2 * this.size + 1000;
    }
    return super.add(subject);
  }
}

/** Turns what the core notes as changed into snapshots. */
export class SnapshotTracker {
  private latest = NOTHING_YET;
  private patched: Snapshot | undefined;
  private facts: unknown;
  /** The finished jobs in the snapshot, oldest first. */
  private readonly filed = new Set<Job>();

  snapshot(scheduler: SchedulerState): Snapshot {
    const { world } = scheduler;
    const { latest } = this;
    const stale = world.changed ? this.changed(scheduler, world.changed) : this.everything(scheduler);
    const written: Path[] = [['time']];
    const next = edit(latest, (draft) => {
      Object.assign(draft, { time: world.now, facts: frozenCopy(world.facts, latest.facts, this.facts) });
      for (const [table, id] of stale) {
        const live = find(scheduler, table, id);
        const view = live && ('task' in live ? jobView(scheduler, live) : viewOf(world, live));
        const old = this.recordOf(table, id);
        const record = frozenCopy(live && Object.assign(view as object, { serial: live.serial }), old);
        if (record === old) continue;
        const address = addressOf(id);
        setRecord(draft[table], address, record);
        written.push([table, ...address]);
      }
    });
    world.changed?.clear();
    this.facts = world.facts;
    this.latest = freezeAlong(next, written);
    this.patched ??= next;
    return next;
  }

  patches(scheduler: SchedulerState): Changes {
    const to = this.snapshot(scheduler);
    const changes = changesBetween(this.patched ?? to, to);
    this.patched = to;
    return changes;
  }

  /** For the first snapshot, and the first after `tune`. */
  private everything(scheduler: SchedulerState): [TableName, string][] {
    const { world, jobs } = scheduler;
    const matters = (subject: Subject): boolean =>
      find(scheduler, ...nameOf(subject)) === subject || this.recordOf(...nameOf(subject))?.serial === subject.serial;
    world.changed = new ChangedSet(matters);
    this.filed.clear();
    const shown = TABLES.flatMap((table) =>
      listRecords<{ id: string }>(this.latest[table]).map(({ id }): [TableName, string] => [table, id]),
    );
    const all = [...world.entities.values(), ...jobs.open.values(), ...jobs.archive.values()];
    return shown.concat(this.changed(scheduler, all));
  }

  private changed(scheduler: SchedulerState, changed: Iterable<Subject>): [TableName, string][] {
    const { filed } = this;
    const { archive } = scheduler.jobs;
    const subjects = [...changed];
    const ended = subjects.filter((each): each is Job => archive.get(each.id) === each);
    for (const job of ended.sort((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0))) filed.add(job);
    for (const job of filed) {
      if (filed.size <= archive.size) break;
      if (archive.get(job.id) !== job && filed.delete(job)) subjects.push(job);
    }
    return Array.from(withDependents(scheduler, subjects), nameOf);
  }

  private recordOf(table: TableName, id: string): { serial: number } | undefined {
    return getRecord(this.latest[table] as SnapshotTable<object>, id);
  }
}

/** A parent's view lists its children, and a node's says what is going on at it. */
function withDependents(scheduler: SchedulerState, subjects: readonly Subject[]): Set<Subject> {
  const all = new Set<Subject>();
  for (const subject of subjects) {
    all.add(subject);
    const job = 'task' in subject ? subject : subject.type === 'agent' ? subject.job : undefined;
    if (!job) continue;
    all.add(scheduler.jobs.parentOf(job) ?? subject);
    for (const target of [job.target, job.stage?.target]) if (target?.type === 'node') all.add(target);
  }
  return all;
}

function nameOf(subject: Subject): [TableName, string] {
  return ['task' in subject ? 'jobs' : subject.type === 'agent' ? 'agents' : 'things', subject.id];
}

function find({ world, jobs }: SchedulerState, table: TableName, id: string): Subject | undefined {
  const live = table === 'jobs' ? jobs.get(id) : world.entities.get(id);
  return live && nameOf(live)[0] === table ? live : undefined;
}
