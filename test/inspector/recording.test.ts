import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { createSimulation, defineBook } from 'taskwright';
import { loadScenario } from 'taskwright/files';
import { arbitraryScenario, runScenario } from 'taskwright/testing';
import { expect, test, vi } from 'vitest';
import { Recorder } from '../../src/inspector';
import { wayAt } from '../../src/inspector/page/map/scene';
import { Moments } from '../../src/inspector/page/moments';
import { doingOf, lookOf } from '../../src/inspector/record/looks';
import { timeByState, waitingByReason } from '../../src/inspector/time-spent';
import { valueAt } from '../../src/inspector/track';
import { record } from './record';

const CASES = fileURLToPath(new URL('../scenarios/cases', import.meta.url));
const wall = loadScenario(fileURLToPath(new URL('../../examples/wall.yaml', import.meta.url)));
const SHARES = [0, 0.13, 0.37, 0.61, 0.89, 1];

function standingAt(histories, time, show = (value) => value) {
  const present = histories.map((history) => [history.id, valueAt(history, time)]).filter(([, value]) => value);
  return new Map(present.map(([id, value]) => [id, show(value)]));
}

function mapAt({ map, cells }, time) {
  const rows = map.map((row) => [...row]);
  for (const [index, { at, open }] of cells.values.entries()) {
    if (cells.times[index] <= time) rows[at[1]][at[0]] = open ? '.' : '#';
  }
  return rows.map((row) => row.join(''));
}

function expectReplayToMatch(scenario) {
  const { recording } = record(scenario);
  for (const time of SHARES.map((share) => share * recording.end)) {
    const { simulation, report } = runScenario({ ...scenario, until: time });
    const things = [...simulation.elements(), ...simulation.nodes(), ...simulation.stacks()];
    const at = `at ${time} s`;
    expect(standingAt(recording.things, time), at).toEqual(
      new Map(things.map((thing) => [thing.id, lookOf(thing)]).filter(([, look]) => look)),
    );
    const agents = standingAt(recording.agents, time);
    expect(agents, at).toEqual(new Map(simulation.agents().map((agent) => [agent.id, doingOf(agent)])));
    for (const agent of simulation.agents()) {
      const [{ x, y }] = wayAt(agents.get(agent.id), time);
      expect([x, y], at).toEqual([expect.closeTo(agent.at[0], 2), expect.closeTo(agent.at[1], 2)]);
    }
    expect(
      standingAt(recording.jobs, time, ({ status, reason }) => [status, recording.reasons[reason]?.code]),
      at,
    ).toEqual(new Map(simulation.jobs().map(({ id, status, reason }) => [id, [status, reason?.code]])));
    const stock = recording.stock.map((history) => [history.item, valueAt(history, time)]);
    expect(new Map(stock.filter(([, units]) => units > 0)), at).toEqual(
      new Map(Object.entries(report.items).filter(([, units]) => units > 0)),
    );
    expect(mapAt(recording, time), at).toEqual(simulation.map() ?? []);
  }
}

test.each(readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith('.yaml')))(
  'the replay of %s shows what a run stopped at that time does',
  (name) => expectReplayToMatch(loadScenario(join(CASES, name))),
);

test('the replay follows what a script moves, and a blocked job whose reason changes', () => {
  expectReplayToMatch({
    book: defineBook({ items: { log: {}, gem: {} }, tasks: { set: { steps: [{ has: 'gem' }, { work: 1 }] } } }),
    world: { agents: [{ id: 'ada', at: [0, 0] }], stacks: [{ id: 'pile', item: 'log', at: [1, 1] }] },
    jobs: [{ id: 'ring', task: 'set' }],
    script: [
      { when: 2, update: { id: 'ada', place: 'cellar', at: [4, 4] } },
      { when: 5, update: { id: 'pile', at: [7, 7] } },
      { when: 7, pause: 'ring' },
    ],
    until: 10,
  });
});

test.each([1, 3])('a heap of stacks of %i is followed without reading it all for each pick-up', (stack) => {
  const many = (make) => Array.from({ length: 60 }, make);
  const scenario = {
    book: defineBook({ items: { rock: { stack } }, tasks: { lay: { steps: [{ has: 'rock' }, { work: 1 }] } } }),
    world: { agents: [{ at: [1, 0] }], stacks: many(() => ({ item: 'rock', quantity: stack, at: [0, 0] })) },
    jobs: many((_, x) => ({ task: 'lay', target: [x, 2] })),
  };
  expectReplayToMatch(scenario);

  const simulation = createSimulation(scenario);
  const reads = vi.spyOn(simulation, 'get');
  new Recorder(simulation);
  simulation.run();
  expect(reads.mock.calls.length / scenario.jobs.length).toBeLessThan(20);
});

test('the replay follows random worlds and scripts', () => {
  const { book } = loadScenario(fileURLToPath(new URL('../../examples/farm.yaml', import.meta.url)));
  fc.assert(fc.property(arbitraryScenario(book), expectReplayToMatch), { seed: 1, numRuns: 15, endOnFailure: true });
});

test('jobs that the archive has forgotten stay in the recording', () => {
  const { recording } = record({ ...wall, settings: { archive: 0 } });
  expect(recording.jobs.map(({ id, values }) => [id, values.at(-1).status])).toEqual([['wall', 'complete']]);
});

test("the agents' time adds up to the run, and the wall's waiting is put down to its drying", () => {
  const { recording, report } = record(wall);
  expect(Object.fromEntries(timeByState(recording))).toEqual({
    working: report.totals.worked,
    idling: 7200,
    going: report.totals.walked,
    picking: report.totals.pickups,
    delivering: 2,
  });
  expect(waitingByReason(recording)).toEqual([{ code: 'modifier', seconds: 7200, names: [['wet', 7200]] }]);
});

test('a run with too many events is recorded up to a whole moment, and still runs to its end', () => {
  const { recording, report } = record(wall, { eventLimit: 10 });
  expect(recording.cutShort).toBe(true);
  expect(recording.end).toBeLessThan(report.time);
  expect(recording.agents).toEqual(record({ ...wall, until: recording.end }).recording.agents);
  expect(report.jobs.wall.status).toBe('complete');
});

test('automatic speed gives a two-second walk as long as an hour of work', () => {
  const moments = new Moments(record(wall).recording);
  const shareDone = (start) => (moments.paced(start, 0.1) - start) / (moments.after(start) - start);
  expect([moments.after(0), moments.after(17)]).toEqual([2, 3617]);
  expect(shareDone(0)).toBeGreaterThan(0);
  expect(shareDone(0)).toBeCloseTo(shareDone(17));
});
