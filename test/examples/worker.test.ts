import { applyPatches, createSimulation, getRecord } from 'taskwright';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Mirror } from '../../examples/worker/mirror';
import { setup } from '../../examples/worker/setup';

const fence = (x) => ({ id: `fence-${x}`, task: 'build-fence', target: [x, 2] });

async function openMirror() {
  const mirror = await Mirror.open();
  onTestFinished(() => mirror.close());
  return mirror;
}

test('the mirror equals a simulation in this thread at every step, and its inverses lead back', async () => {
  const mirror = await openMirror();
  const twin = createSimulation(setup);
  const first = twin.snapshot();
  const history = [];
  for (let step = 0; step < 12; step++) {
    history.push(await mirror.send({ type: 'post', job: fence(step) }));
    twin.post(fence(step));
    expect(mirror.state).toEqual(twin.snapshot());
    history.push(await mirror.send({ type: 'tick', seconds: 7 }));
    twin.tick(7);
    expect(mirror.state).toEqual(twin.snapshot());
  }
  expect(getRecord(mirror.state.jobs, 'fence-0').status).toBe('complete');
  expect(history.reduceRight((state, { inverses }) => applyPatches(state, inverses), mirror.state)).toEqual(first);
});

test('overlapping requests are answered in order, and a bad one harms no other', async () => {
  const mirror = await openMirror();
  const replies = await Promise.allSettled([
    mirror.send({ type: 'post', job: fence(0) }),
    mirror.send({ type: 'post', job: { task: 'build-fense' } }),
    mirror.send({ type: 'tick', seconds: 3 }),
    mirror.send({ type: 'cancel', id: 'fence-0' }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  expect(replies[1].reason.message).toContain('build-fence');
  expect(getRecord(mirror.state.jobs, 'fence-0')).toMatchObject({ status: 'cancelled', endedAt: 3 });
});

test('the program builds its fences and steps back', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import('../../examples/worker/main');
  expect(log.mock.calls.at(-2)[0]).toContain('9 fences');
  expect(log.mock.lastCall[0]).toMatch(/^Five steps back/);
});
