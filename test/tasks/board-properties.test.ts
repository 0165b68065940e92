import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoard } from '../../src/tasks/board';
import { Register } from '../../src/tasks/register';

const MAY_BECOME = {
  pending: ['claimed', 'blocked', 'cancelled', 'failed'],
  blocked: ['pending', 'cancelled', 'failed'],
  claimed: ['in-progress', 'pending', 'blocked', 'cancelled', 'failed'],
  'in-progress': ['complete', 'pending', 'blocked', 'cancelled', 'failed'],
  complete: [],
  cancelled: [],
  failed: [],
};
const STATUSES = Object.keys(MAY_BECOME);
const LEADS_TO = {
  claim: 'claimed',
  start: 'in-progress',
  release: 'pending',
  complete: 'complete',
  fail: 'failed',
  cancel: 'cancelled',
};
const CALLS_TO_REACH = {
  pending: [],
  blocked: ['nextFor'],
  claimed: ['claim'],
  'in-progress': ['claim', 'start'],
  complete: ['claim', 'start', 'complete'],
  cancelled: ['cancel'],
  failed: ['fail'],
};

test.each(STATUSES)('a job that is %s becomes only what the table allows', (from) => {
  for (const to of STATUSES) {
    const job = { id: 'a', serial: 1, status: from, parent: undefined, children: [] };
    const allowed = MAY_BECOME[from].includes(to);
    expect([new Register(1).move(job, to).ok, job.status]).toEqual([allowed, allowed ? to : from]);
  }
  for (const [call, to] of Object.entries(LEADS_TO)) {
    const board = createBoard({ kinds: { dig: { canStart: () => from !== 'blocked' } } });
    board.add({ id: 'a', kind: 'dig' });
    for (const step of CALLS_TO_REACH[from]) board[step]('a', 'ada');
    const outcome = [board[call]('a', 'ada').error?.code, board.get('a').status];
    expect(outcome).toEqual(MAY_BECOME[from].includes(to) ? [undefined, to] : ['illegal-transition', from]);
  }
});

/** The board as a plain list. A job can start while its tool is in `tools`. */
class Model {
  jobs = [];
  hooks = [];
  tools = new Set(['spade']);

  move(job, to) {
    if (!MAY_BECOME[job.status].includes(to)) return false;
    Object.assign(job, { status: to, asleep: false });
    if (to === 'complete' || to === 'cancelled') this.hooks.push(`${to} ${job.id}`);
    return true;
  }

  descends(job, id) {
    return job.parent !== undefined && (job.parent === id || this.descends(this.jobs[job.parent], id));
  }

  call(name, id) {
    const job = this.jobs[id];
    if (!job || (name === 'claim' && !this.tools.has(job.data)) || !this.move(job, LEADS_TO[name])) return false;
    if (name === 'cancel') for (const other of this.jobs) if (this.descends(other, id)) this.move(other, 'cancelled');
    return true;
  }

  next() {
    const offered = this.jobs.filter((job) => ['pending', 'blocked'].includes(job.status) && !job.asleep);
    for (const job of offered.sort((a, b) => a.priority - b.priority)) {
      job.status = this.tools.has(job.data) ? 'pending' : 'blocked';
      if (job.status === 'pending') return job.id;
      job.asleep = job.kind === 'sleeps';
    }
  }
}

const tool = fc.constantFrom('spade', 'pick');
const id = fc.nat(7).map(String);
const calls = fc.oneof(
  fc.tuple(
    fc.constant('add'),
    fc.record({
      kind: fc.constantFrom('polls', 'sleeps'),
      priority: fc.nat(2),
      data: tool,
      parent: fc.option(id, { nil: undefined, freq: 2 }),
    }),
  ),
  fc.tuple(fc.constantFrom('nextFor')),
  fc.tuple(fc.constantFrom('toggle', 'wake'), tool),
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom('claim', 'start', 'complete', ...Object.keys(LEADS_TO)), id) },
);

test('random calls leave the board as they leave a plain model of it', () => {
  const property = fc.property(fc.array(calls, { minLength: 80, maxLength: 120 }), (sequence) => {
    const model = new Model();
    const heard = [];
    const hear = (job) => heard.push(`${job.status} ${job.id}`);
    const polls = { canStart: ({ data }) => model.tools.has(data), onComplete: hear, onCancel: hear };
    const sleeps = { ...polls, canStart: ({ data }) => model.tools.has(data) || { wakeOn: [data] } };
    const board = createBoard({ kinds: { polls, sleeps } });
    for (const [name, argument] of sequence) {
      if (name === 'add') {
        const job = { ...argument, id: `${model.jobs.length}` };
        const allowed = job.parent === undefined || MAY_BECOME[model.jobs[job.parent]?.status]?.length > 0;
        expect(board.add(job).ok).toBe(allowed);
        if (allowed) model.jobs.push({ ...job, status: 'pending' });
      } else if (name === 'wake') {
        board.wake(argument);
        for (const job of model.jobs) if (job.asleep && job.data === argument) model.move(job, 'pending');
      } else if (name === 'toggle') {
        if (!model.tools.delete(argument)) model.tools.add(argument);
      } else if (name === 'nextFor') expect(board.nextFor('ada')?.id).toBe(model.next());
      else expect(board[name](argument, 'ada').ok).toBe(model.call(name, argument));
      expect(model.jobs.map((job) => board.get(job.id).status)).toEqual(model.jobs.map((job) => job.status));
    }
    for (const status of STATUSES) {
      const expected = model.jobs.filter((job) => job.status === status);
      expect(board.byStatus(status).map((job) => job.id)).toEqual(expected.map((job) => job.id));
    }
    expect(heard.sort()).toEqual(model.hooks.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
