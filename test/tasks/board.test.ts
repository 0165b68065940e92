import { expect, test, vi } from 'vitest';
import { createBoard } from '../../src/tasks/board';

function boardOf(kind, ids, options = {}) {
  const board = createBoard({ kinds: { dig: kind }, ...options });
  for (const id of ids) board.add({ id, kind: 'dig' });
  return board;
}

function begin(board, id) {
  board.claim(id, 'ada');
  board.start(id);
}

const idsOf = (jobs) => jobs.map(({ id }) => id);
const broken = () => {
  throw new Error('broken');
};

test('a thousand jobs are offered by priority and then age', () => {
  const board = boardOf({}, []);
  const jobs = Array.from({ length: 1000 }, (_, index) => board.add({ kind: 'dig', priority: (index * 7) % 5 }).job);
  const offered = jobs.map(() => board.claim(board.nextFor('ada').id, 'ada').job);
  expect(idsOf(offered)).toEqual(idsOf(jobs.sort((a, b) => a.priority - b.priority)));
  expect(board.nextFor('ada')).toBeUndefined();
});

test('a policy can be swapped in play, and can rank for each agent', () => {
  const board = boardOf({}, ['a', 'bo']);
  board.setPolicy({ score: (job, agent) => (job.id === agent ? 0 : 1) });
  expect([board.nextFor('bo').id, board.nextFor('cy').id]).toEqual(['bo', 'a']);
  board.setPolicy('oldest');
  expect(board.nextFor('bo').id).toBe('a');
});

test('a job that one agent cannot start is blocked, and still offered to another', () => {
  const board = boardOf({ canStart: (_, agent) => agent === 'bo' || { reason: 'No spade.' } }, ['a']);
  expect(board.claim('a', 'ada')).toEqual({ ok: false, error: { code: 'not-allowed', message: 'No spade.' } });
  expect(board.nextFor('ada')).toBeUndefined();
  expect(board.get('a')).toMatchObject({ status: 'blocked', reason: 'No spade.' });
  expect(board.nextFor('bo')).toMatchObject({ id: 'a', status: 'pending', reason: undefined });
});

test('a job asleep on keys is not asked again until one of them is woken', () => {
  const canStart = vi
    .fn()
    .mockReturnValueOnce({ wakeOn: ['spade', 'pick'] })
    .mockReturnValue(true);
  const board = boardOf({ canStart }, ['a']);
  board.nextFor('ada');
  board.wake('rope');
  expect(board.nextFor('ada')).toBeUndefined();
  expect(canStart).toHaveBeenCalledTimes(1);
  board.wake('pick');
  board.claim(board.nextFor('ada').id, 'ada');
  board.wake('spade');
  expect(board.get('a').status).toBe('claimed');
});

test('work done stays with a released job, which completes once when none remains', () => {
  const onComplete = vi.fn();
  const board = boardOf({ onComplete }, []);
  board.add({ id: 'a', kind: 'dig', work: 6 });
  begin(board, 'a');
  board.work('a', 1);
  expect(board.release('a').job).toMatchObject({ status: 'pending', agent: undefined, workRemaining: 5 });
  begin(board, 'a');
  for (let tick = 0; tick < 300; tick++) expect(board.work('a', 1 / 60).ok).toBe(true);
  expect(board.work('a', 1).error.code).toBe('not-allowed');
  expect(onComplete).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ status: 'complete', agent: 'ada' }));
});

test("a kind's work hook can say when the job is done", () => {
  const board = boardOf({ work: (_, seconds) => seconds > 2 }, ['a']);
  begin(board, 'a');
  expect([board.work('a', 1).job.status, board.work('a', 3).job.status]).toEqual(['in-progress', 'complete']);
});

test('cancelling a parent cancels its open descendants, at any depth', () => {
  const onCancel = vi.fn();
  const board = boardOf({ onCancel }, ['0']);
  for (let depth = 1; depth <= 20_000; depth++) board.add({ id: `${depth}`, kind: 'dig', parent: `${depth - 1}` });
  board.fail('1');
  expect(board.tree('0').children).toMatchObject([{ id: '1', serial: 2, status: 'failed', children: [{ id: '2' }] }]);
  board.cancel('0');
  expect(onCancel).toHaveBeenCalledTimes(20_000);
  expect(board.byStatus('pending')).toEqual([]);
});

test('a hook that throws fails its own job, and the rest go on', () => {
  const board = boardOf({ canStart: ({ id }) => id !== 'a' || broken(), work: broken }, ['a', 'b']);
  begin(board, board.nextFor('ada').id);
  board.work('b', 1);
  expect(board.byStatus('failed').map(({ reason }) => reason)).toEqual(['Error: broken', 'Error: broken']);
});

test('a hook that throws after its job has finished leaves the status, and the children are still cancelled', () => {
  const board = boardOf({ onCancel: broken }, ['a']);
  board.add({ id: 'b', kind: 'dig', parent: 'a' });
  expect(board.cancel('a').job).toMatchObject({ status: 'cancelled', reason: 'Error: broken' });
  expect(board.get('b').status).toBe('cancelled');
});

test('a hook may change the board while it is being searched', () => {
  const board = boardOf({ canStart: ({ id }) => id !== 'a' || (board.cancel('a').ok && board.cancel('b').ok) }, [
    'a',
    'b',
    'c',
  ]);
  expect(board.nextFor('ada').id).toBe('c');
});

test('only the latest finished jobs are kept', () => {
  const board = boardOf({}, ['a', 'b', 'c'], { archive: 2 });
  for (const id of 'cab') board.cancel(id);
  expect(idsOf(board.byStatus('cancelled'))).toEqual(['a', 'b']);
  expect(board.start('c').error.code).toBe('unknown-job');
});

test('ids are never shared, and a job that has been read cannot change the board', () => {
  const board = boardOf({}, ['__proto__', 'job-3']);
  expect(board.add({ id: '__proto__', kind: 'dig' }).error.code).toBe('duplicate-id');
  expect(board.add({ kind: 'dig', parent: 'nobody' }).error.code).toBe('unknown-job');
  board.add({ kind: 'dig' }).job.status = 'complete';
  expect(new Set(idsOf(board.byStatus('pending'))).size).toBe(3);
});

test('malformed arguments throw an error that names the field', () => {
  const board = boardOf({}, ['a']);
  expect(() => board.add({ kind: 'constructor' })).toThrow('kind: Expected one of dig, but got "constructor".');
  expect(() => board.add({ kind: 'dig', priority: Number.NaN })).toThrow('priority: Expected a finite number');
  expect(() => board.work('a', -1)).toThrow('seconds: Expected a finite number, 0 or more, but got -1.');
  expect(() => board.setPolicy('nearest')).toThrow('policy: Expected "oldest" or');
  expect(idsOf(board.byStatus('pending'))).toEqual(['a']);
});
