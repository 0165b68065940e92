import fc from 'fast-check';
import * as library from 'taskwright';
import { applyPatches, createSimulation, defineBook, getRecord, listRecords, positionAt } from 'taskwright';
import { arbitraryScenario } from 'taskwright/testing';
import { describe, expect, test } from 'vitest';
import { HAMLET_SCRIPT, HAMLET_START, hamletBook, runHamlet } from '../../fixtures/hamlet';
import { cases, play, throughJson } from '../saves/saves-kit';

const book = defineBook({ items: { ['__proto__']: {} }, tasks: { sweep: { steps: [{ work: 5 }] } } });
const pair = (settings = {}) =>
  createSimulation({
    book,
    settings,
    world: {
      agents: [
        { id: 'ada', at: [0, 0], data: { bag: [1] } },
        { id: 'bo', at: [50, 0] },
      ],
    },
    facts: { weather: { rain: false }, names: ['a', 'b'] },
  });

function isDeeplyFrozen(value) {
  return typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));
}

/** Without the values that move with no event. */
function steady({ serial: _, at, walked: __, needs, skills, reason, priority, ...view }) {
  const moves = view.state === 'going' || view.holder;
  return throughJson({
    ...view,
    lowNeeds: view.state === 'working' ? undefined : view.lowNeeds,
    at: moves ? undefined : at,
    needs: needs && Object.keys(needs),
    skills: view.state === 'working' ? undefined : skills,
    priority: view.origin === 'need' ? undefined : priority,
    reason: view.status === 'blocked' ? reason !== null : reason,
  });
}

const byId = (views) => Object.fromEntries(views.map((view) => [view.id, steady(view)]));

function expectTrueMirror(scenario, options) {
  let mirror = null;
  const between = (sim) => {
    const before = mirror ?? sim.snapshot();
    const { patches, inverses } = throughJson(sim.patches());
    const snapshot = sim.snapshot();
    mirror = applyPatches(before, patches);
    expect(mirror).toEqual(snapshot);
    expect([mirror, snapshot].every(isDeeplyFrozen)).toBe(true);
    expect(applyPatches(mirror, inverses)).toEqual(before);
    const shown = ['agents', 'things', 'jobs'].map((table) => byId(listRecords(snapshot[table])));
    const views = [sim.agents(), [...sim.stacks(), ...sim.elements(), ...sim.nodes()], sim.jobs()].map(byId);
    expect([snapshot.time, snapshot.facts, ...shown]).toEqual([sim.time, sim.facts, ...views]);
  };
  play(scenario, { between, ...options });
}

describe('a snapshot agrees with the views at every moment, and patches carry a mirror there and back', () => {
  test.each(cases)('%s', (_, load) => expectTrueMirror(load(), { moments: 30 }), 60_000);

  test.each([false, true])(
    'a busy hamlet, hosted: %s',
    (hosted) => {
      const settings = { ...HAMLET_START.settings, archive: 2 };
      expectTrueMirror(
        { book: hamletBook(library), ...HAMLET_START, settings, script: HAMLET_SCRIPT },
        { hosted, moments: 120 },
      );
    },
    60_000,
  );

  test('random worlds', () => {
    const holds = (scenario) => expectTrueMirror({ ...scenario, facts: { noise: 0 } }, { moments: 30 });
    fc.assert(fc.property(arbitraryScenario(hamletBook(library)), holds), { seed: 5, numRuns: 30, endOnFailure: true });
  }, 60_000);
});

test('a snapshot is frozen throughout, and the live data and facts are not', () => {
  const sim = runHamlet(library, 60);
  expect(isDeeplyFrozen(sim.snapshot())).toBe(true);
  expect([sim.facts, sim.get('ada').data].map(Object.isFrozen)).toEqual([false, false]);
  sim.run(400);
  expect(sim.snapshot().facts).toEqual({ noise: 6 });
  expect(isDeeplyFrozen(sim.snapshot())).toBe(true);
});

test('it shares all that did not change', () => {
  const sim = pair();
  const before = sim.snapshot();
  expect(sim.snapshot()).toBe(before);
  sim.update({ id: 'ada', speed: 2 });
  sim.changeFacts(({ weather }) => {
    weather.rain = true;
  });
  const after = sim.snapshot();
  expect(getRecord(after.agents, 'bo')).toBe(getRecord(before.agents, 'bo'));
  expect(getRecord(after.agents, 'ada').data).toBe(getRecord(before.agents, 'ada').data);
  expect(after.jobs).toBe(before.jobs);
  expect(after.facts.names).toBe(before.facts.names);
  expect(sim.patches().patches.map(({ path, value }) => [path.at(-1), value])).toEqual([
    ['speed', 2],
    ['rain', true],
  ]);
  expect(sim.patches()).toEqual({ patches: [], inverses: [] });
});

test('an agent is found along its path at any time of a walk', () => {
  const sim = runHamlet(library, 1);
  const walkers = listRecords(sim.snapshot().agents).filter(({ state, until }) => state === 'going' && until > 2);
  sim.run(2);
  expect(walkers.length).toBeGreaterThan(0);
  for (const walker of walkers)
    expect(positionAt(walker, 2)).toEqual(sim.get(walker.id).at.map((value) => expect.closeTo(value, 6)));
});

test('jobs that leave the archive leave the snapshot, however seldom one is taken', () => {
  const sim = pair({ archive: 3 });
  for (const batch of [2, 1, 3000, 2]) {
    sim.snapshot();
    for (let count = 0; count < batch; count++) sim.cancel(sim.post({ task: 'sweep', target: [1, 1] }));
    expect(listRecords(sim.snapshot().jobs).map(({ id }) => id)).toEqual(sim.jobs().map(({ id }) => id));
    expect(listRecords(sim.snapshot().things)).toEqual([]);
  }
});

test('names such as __proto__ and constructor reach a mirror like any other', () => {
  const sim = pair();
  const before = throughJson(sim.snapshot());
  sim.add({ agents: ['__proto__', 'constructor'].map((id) => ({ id, at: [0, 0] })) });
  sim.update({ id: 'ada', holding: { ['__proto__']: 2 } });
  const { agents } = applyPatches(before, throughJson(sim.patches().patches));
  expect(listRecords(agents).map(({ id }) => id)).toEqual(['ada', 'bo', '__proto__', 'constructor']);
  expect(Object.entries(getRecord(agents, 'ada').holding)).toEqual([['__proto__', 2]]);
  expect(getRecord(agents, 'toString')).toBeUndefined();
});

test('an empty list and an empty object are told apart', () => {
  const sim = pair();
  let mirror = throughJson(sim.snapshot());
  for (const data of [{}, [], { bag: [] }, { bag: {} }, { bag: null }, [null], [{}]]) {
    sim.update({ id: 'ada', data });
    mirror = applyPatches(mirror, throughJson(sim.patches().patches));
    expect(getRecord(mirror.agents, 'ada').data).toStrictEqual(data);
  }
});

test('patches that do not fit are refused', () => {
  const sim = pair();
  const first = sim.snapshot();
  sim.post({ id: 'job', task: 'sweep' });
  sim.patches();
  sim.run();
  expect(() => applyPatches(first, sim.patches().patches)).toThrow(/patches\[\d+\]: does not fit this snapshot/);
});

test('patches add to and remove from the middle of a list, as they do in immer', () => {
  const first = createSimulation({ book: defineBook({}), facts: { list: ['a', 'b', 'c'] } }).snapshot();
  const after = (op, index, value) => applyPatches(first, [{ op, path: ['facts', 'list', index], value }]).facts.list;
  expect(after('remove', 1)).toStrictEqual(['a', 'c']);
  expect(after('remove', 2)).toStrictEqual(['a', 'b']);
  expect(after('add', 1, 'x')).toStrictEqual(['a', 'x', 'b', 'c']);
  expect(after('add', 3, 'x')).toStrictEqual(['a', 'b', 'c', 'x']);
  expect(() => after('add', 5, 'x')).toThrow('does not fit');
  expect(() => after('remove', 3)).toThrow('does not fit');
});

test('an entry of a list that becomes undefined keeps its place in a mirror', () => {
  const sim = createSimulation({ book: defineBook({}), facts: { list: ['a', 'b', 'c'] } });
  const first = sim.snapshot();
  sim.changeFacts((facts) => {
    facts.list[1] = undefined;
  });
  const { patches, inverses } = sim.patches();
  const mirror = applyPatches(first, patches);
  expect(mirror.facts.list).toEqual(['a', undefined, 'c']);
  expect(applyPatches(mirror, inverses).facts.list).toEqual(['a', 'b', 'c']);
});
