import * as library from 'taskwright';
import { createSimulation, defineBook, restoreSimulation } from 'taskwright';
import { describe, expect, test } from 'vitest';
import { HAMLET, hamletBook, hamletKinds, runHamlet } from '../../fixtures/hamlet';
import { throughJson } from './saves-kit';

const HUT = {
  items: { board: {}, nail: {} },
  tasks: {
    hut: { steps: [{ do: 'floor' }, { do: 'roof' }] },
    floor: { steps: [{ has: 'board', quantity: 2 }, { work: 10 }], outcomes: [{ visualUpdate: 'floor' }] },
    roof: { steps: [{ has: 'board' }, { work: 10 }], outcomes: [{ visualUpdate: 'roof' }] },
    paint: { steps: [{ work: 100 }] },
  },
};

/** Saved with the floor laid and four seconds of the roof done. */
function reopenHut(tasks) {
  const sim = createSimulation({
    book: defineBook(HUT),
    settings: { handling: 0 },
    world: {
      agents: [{ id: 'ada', at: [0, 0] }],
      stacks: ['board', 'nail'].map((item) => ({ item, quantity: 10, at: [0, 0] })),
      sites: [{ id: 'plot', at: [0, 0] }],
    },
    jobs: [{ id: 'hut', task: 'hut', target: 'plot' }],
  });
  sim.run(14);
  const restored = restoreSimulation(
    defineBook({ ...HUT, tasks: { ...HUT.tasks, ...tasks } }),
    throughJson(sim.save()),
  );
  const statuses = [restored.job('hut').status];
  restored.run();
  const { time, items, elements, reserved } = restored.report();
  return { time, ...items, visuals: elements.plot.visuals, reserved, losses: restored.losses, statuses };
}

describe('a job whose recipe has changed', () => {
  const finished = { board: 7, visuals: ['floor', 'roof'], reserved: 0, losses: [] };

  test('keeps its finished stages and its progress', () => {
    const roof = { ...HUT.tasks.roof, steps: [{ has: 'nail', quantity: 3 }, { has: 'board' }, { work: 30 }] };
    expect(reopenHut({ roof })).toMatchObject({ ...finished, time: 40, nail: 7 });
  });

  test('finds its place among steps that were added before and after it', () => {
    const hut = { steps: [{ do: 'paint' }, { do: 'floor' }, { do: 'roof' }, { work: 5 }] };
    expect(reopenHut({ hut })).toMatchObject({ ...finished, time: 25 });
  });

  test('is named if its place is gone', () => {
    const { losses, visuals } = reopenHut({ hut: { steps: [{ do: 'paint' }, { do: 'roof' }] } });
    expect(losses).toMatchObject([{ kind: 'progress', name: 'hut', ids: ['hut'] }]);
    expect(visuals).toEqual(['floor', 'roof']);
  });

  test('is the only one to be disturbed', () => {
    expect(reopenHut({ paint: { steps: [{ work: 1 }] } })).toMatchObject({
      ...finished,
      time: 20,
      statuses: ['in-progress'],
    });
  });
});

test('the order of a book does not matter', () => {
  const reverse = (table) => Object.fromEntries(Object.entries(table).reverse());
  const sim = runHamlet(library, 60);
  const book = hamletBook(library, { ...HAMLET, items: reverse(HAMLET.items), skills: reverse(HAMLET.skills) });
  expect(restoreSimulation(book, sim.save()).report()).toEqual(sim.report());
});

/** The hamlet without one entry, and so without whatever names it. */
function without(name) {
  const definition = throughJson(HAMLET);
  const gone = [name];
  for (const each of gone) {
    for (const section of Object.values(definition)) {
      for (const [key, entry] of Object.entries(section)) {
        if (key !== each && !JSON.stringify(entry).includes(`"${each}"`)) continue;
        delete section[key];
        gone.push(key, ...(key === 'axe' ? ['blade'] : []));
      }
    }
  }
  return defineBook(definition, { kinds: hamletKinds(library).filter(({ kind }) => !gone.includes(kind)) });
}

describe('what the book no longer has', () => {
  const saves = [3, 22, 50, 85, 130].map((time) => throughJson(runHamlet(library, time).save()));
  const names = [...Object.values(HAMLET).flatMap(Object.keys), 'peal'];

  test.each(names)('%s is cleared away, and the rest runs on and can be saved again', (name) => {
    const book = without(name);
    for (const save of saves) {
      const sim = restoreSimulation(book, save);
      const things = [...sim.stacks(), ...sim.elements(), ...sim.nodes()];
      const named = sim.losses.flatMap(({ ids }) => ids);
      const vanished = save.entities.filter(({ id, temporary }) => !sim.get(id) && !temporary && !named.includes(id));
      expect(vanished).toEqual([]);
      expect(things.flatMap(({ item, kind, modifiers }) => [item, kind, ...modifiers])).not.toContain(name);
      const again = restoreSimulation(book, throughJson(sim.save()));
      for (const each of [sim, again]) each.tick(40);
      expect(again.losses).toEqual([]);
      expect(again.report()).toEqual(sim.report());
    }
  });

  test.each([
    ['mush', 'item', 'gild'],
    ['oven', 'element', 'oven'],
    ['worn', 'modifier', 'bench'],
    ['carpentry', 'skill', 'ada'],
    ['hunger', 'need', 'bo'],
    ['bread', 'item', 'loaves'],
    ['mend', 'task', 'upkeep'],
    ['blade', 'item', 'nap'],
  ])('%s is named as a lost %s, and %s among those that it touched', (name, kind, id) => {
    const { losses } = restoreSimulation(without(name), saves[1]);
    expect(losses).toContainEqual(expect.objectContaining({ kind, name }));
    expect(losses.flatMap(({ ids }) => ids)).toContain(id);
  });

  test('fails the jobs that were for it, with the reason', () => {
    const { status, reason } = restoreSimulation(without('gild'), saves[0]).job('gild');
    expect([status, reason.message]).toEqual(['failed', 'The task "gild" is no longer in the book.']);
  });

  test('takes a tune of it along', () => {
    expect(restoreSimulation(without('rock'), saves[2]).losses).toContainEqual(
      expect.objectContaining({ kind: 'tune' }),
    );
  });
});
