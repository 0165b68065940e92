import { reject } from '../model/input-error';
import { type JobStatus, refuse } from '../model/status';
import type {
  Board,
  BoardJob,
  BoardKind,
  BoardOptions,
  BoardPolicy,
  BoardResult,
  BoardTree,
  Hindrance,
} from './board-api';
import { Offers } from './offers';
import { Register } from './register';

function checkNumber(name: string, value: number, least = -Infinity): void {
  if (Number.isFinite(value) && value >= least) return;
  reject([name], `Expected a finite number${least > -Infinity ? `, ${least} or more` : ''}, but got ${value}.`);
}

function checkPolicy<Data>(policy: BoardPolicy<Data>): BoardPolicy<Data> {
  if (policy === 'oldest' || typeof policy?.score === 'function') return policy;
  return reject(['policy'], 'Expected "oldest" or an object with a score function.');
}

/** A job board that works alone, by ids, with no world. */
export function createBoard<Data = unknown>(options: BoardOptions<Data>): Board<Data> {
  type Job = BoardJob<Data>;
  const { kinds, archive = 1000 } = options;
  if (!kinds) reject(['kinds'], 'Expected a table of job kinds.');
  if (archive !== Infinity) checkNumber('archive', archive, 0);
  let policy = checkPolicy(options.policy ?? 'oldest');
  const register = new Register<Job>(archive);
  const offers = new Offers<Job>();

  const copy = (job: Job): Job => ({ ...job, children: [...job.children] });
  const done = (job: Job): BoardResult<Data> => ({ ok: true, job: copy(job) });
  const isWaiting = (job: Job): boolean => job.status === 'pending' || job.status === 'blocked';
  // An id that the archive has forgotten may have been given to another job since.
  const childrenOf = (job: Job): Job[] =>
    job.children.flatMap((id) => register.get(id) ?? []).filter((child) => child.parent === job.id);

  function withJob(id: string, act: (job: Job) => BoardResult<Data>): BoardResult<Data> {
    const job = register.get(id);
    return job ? act(job) : refuse('unknown-job', `There is no job "${id}".`);
  }

  function move(job: Job, to: JobStatus, { reason, wakeOn = [] }: Hindrance = {}): BoardResult<Data> {
    const moved = register.move(job, to);
    if (!moved.ok) return moved;
    job.reason = reason;
    offers.remove(job);
    if (isWaiting(job)) {
      job.agent = undefined;
      offers.add(job, wakeOn);
    }
    if (to === 'complete') ask(job, (kind) => kind.onComplete?.(copy(job)));
    if (to === 'cancelled') ask(job, (kind) => kind.onCancel?.(copy(job)));
    return done(job);
  }

  function ask<Answer>(job: Job, hook: (kind: BoardKind<Data>) => Answer): Answer | undefined {
    try {
      return hook(kinds[job.kind]);
    } catch (error) {
      move(job, 'failed');
      job.reason = String(error);
      return undefined;
    }
  }

  function hindranceTo(job: Job, agent: string): Hindrance | undefined {
    const answer = ask(job, (kind) => (kind.canStart ? kind.canStart(copy(job), agent) : true));
    return answer === true ? undefined : answer || {};
  }

  function candidatesFor(agent: string): Iterable<Job> {
    const chosen = policy;
    if (chosen === 'oldest') return offers.inOrder();
    const scored = [...offers.inOrder()].map((job) => ({ job, score: chosen.score(copy(job), agent) }));
    return scored.sort((a, b) => a.score - b.score).map(({ job }) => job);
  }

  return {
    add({ id, kind, priority = 5, parent, work = 0, data }) {
      if (!Object.hasOwn(kinds, kind))
        reject(['kind'], `Expected one of ${Object.keys(kinds).join(', ')}, but got "${kind}".`);
      checkNumber('priority', priority);
      checkNumber('work', work, 0);
      if (id !== undefined && register.get(id)) return refuse('duplicate-id', `There is already a job "${id}".`);
      if (parent !== undefined && !register.open.has(parent))
        return refuse('unknown-job', `There is no open job "${parent}".`);
      const serial = ++register.created;
      let name = id ?? `job-${serial}`;
      while (register.get(name)) name += '+';
      const job: Job = {
        id: name,
        serial,
        kind,
        priority,
        parent,
        children: [],
        data: data as Data,
        status: 'pending',
        agent: undefined,
        reason: undefined,
        workRemaining: work,
      };
      register.add(job);
      offers.add(job, []);
      return done(job);
    },
    nextFor(agent) {
      for (const job of candidatesFor(agent)) {
        // A hook may call the board, so the status is read again after each one.
        const hindrance = isWaiting(job) ? hindranceTo(job, agent) : undefined;
        if (!isWaiting(job)) continue;
        if (job.status === 'blocked' && hindrance && !hindrance.wakeOn) {
          job.reason = hindrance.reason;
          continue;
        }
        if (job.status === 'blocked') move(job, 'pending');
        if (!hindrance) return copy(job);
        move(job, 'blocked', hindrance);
      }
      return undefined;
    },
    claim: (id, agent) =>
      withJob(id, (job) => {
        const hindrance = job.status === 'pending' && hindranceTo(job, agent);
        if (hindrance) return refuse('not-allowed', hindrance.reason ?? `"${agent}" cannot start job "${id}".`);
        const claimed = move(job, 'claimed');
        if (!claimed.ok) return claimed;
        job.agent = agent;
        return done(job);
      }),
    work: (id, seconds) =>
      withJob(id, (job) => {
        checkNumber('seconds', seconds, 0);
        if (job.status !== 'in-progress')
          return refuse('not-allowed', `Job "${id}" is ${job.status}, not in-progress.`);
        // Sixtieths of a second do not add up exactly.
        job.workRemaining = job.workRemaining - seconds > 1e-9 ? job.workRemaining - seconds : 0;
        if (ask(job, (kind) => kind.work?.(copy(job), seconds)) ?? job.workRemaining === 0) move(job, 'complete');
        return done(job);
      }),
    start: (id) => withJob(id, (job) => move(job, 'in-progress')),
    release: (id) => withJob(id, (job) => move(job, 'pending')),
    complete: (id) => withJob(id, (job) => move(job, 'complete')),
    fail: (id, reason) => withJob(id, (job) => move(job, 'failed', { reason })),
    cancel: (id) =>
      withJob(id, (job) => {
        const descendants = childrenOf(job);
        for (const each of descendants) for (const child of childrenOf(each)) descendants.push(child);
        const cancelled = move(job, 'cancelled');
        if (cancelled.ok) for (const each of descendants) move(each, 'cancelled');
        return cancelled;
      }),
    wake(key) {
      for (const job of offers.asleepOn(key)) move(job, 'pending');
    },
    setPolicy(next) {
      policy = checkPolicy(next);
    },
    get(id) {
      const job = register.get(id);
      return job && copy(job);
    },
    byStatus: (status) => register.byStatus(status).map(copy),
    tree(id) {
      const root = register.get(id);
      const roots: BoardTree<Data>[] = [];
      const queue = root ? [{ job: root, siblings: roots }] : [];
      for (const { job, siblings } of queue) {
        const children: BoardTree<Data>[] = [];
        siblings.push({ ...job, children });
        for (const child of childrenOf(job)) queue.push({ job: child, siblings: children });
      }
      return roots[0];
    },
  };
}
