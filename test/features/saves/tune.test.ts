import { createDomain, createSimulation, defineBook, getRecord, InputError, restoreSimulation } from 'taskwright';
import { expect, test } from 'vitest';
import { throughJson } from './saves-kit';

const book = defineBook({
  items: { anvil: { weight: 50 }, milk: { spoils: { after: 30 } }, bread: {} },
  elements: { gate: { solid: true } },
  needs: { rest: { lasts: 1000, seek: 10, urgent: 5, task: 'dig' } },
  tasks: {
    dig: { steps: [{ work: 10 }] },
    cure: { steps: [{ wait: 10 }] },
    forge: { steps: [{ has: 'anvil' }, { work: 1 }] },
  },
});
const SLOWER = { tasks: { dig: { steps: [{ work: 25 }] } } };

function start(task = 'dig', hooks = {}) {
  return createSimulation({
    book,
    settings: { handling: 0 },
    world: {
      map: ['...'],
      agents: [{ id: 'ada', at: [0, 0], carry: 10, needs: { rest: 100 } }],
      stacks: ['anvil', 'milk', 'bread'].map((item) => ({ id: item, item, at: [1, 0] })),
      elements: [{ kind: 'gate', at: [2, 0] }],
    },
    jobs: [{ id: 'job', task, target: [0, 0] }],
    ...hooks,
  });
}

function endAfter(sim, changes) {
  sim.run(4);
  sim.tune(changes);
  sim.run(100);
  return sim.job('job').endedAt;
}

test('work and waits under way keep their progress, and other worlds keep their book', () => {
  expect(endAfter(start(), SLOWER)).toBe(25);
  expect(endAfter(start('cure'), { tasks: { cure: { steps: [{ wait: 6 }] } } })).toBe(6);
  expect(endAfter(start(), {})).toBe(10);
});

test('a lighter item wakes the job that could not lift it', () => {
  expect(endAfter(start('forge'), { items: { anvil: { weight: 5 } } })).toBe(7);
});

test('needs, spoiling and solid elements follow the new book', () => {
  const sim = start();
  sim.run(10);
  sim.tune({
    items: { milk: { spoils: null }, bread: { spoils: { after: 5 } } },
    elements: { gate: { solid: false } },
    needs: { rest: { lasts: 100 } },
  });
  sim.run(50);
  expect([sim.report().items, sim.map(), sim.get('ada').needs]).toEqual([{ anvil: 1, milk: 1 }, ['...'], { rest: 60 }]);
});

test('the changes are part of a save', () => {
  const sim = start();
  sim.tune(SLOWER);
  const restored = restoreSimulation(book, throughJson(sim.save()));
  restored.run(100);
  expect([restored.job('job').endedAt, restored.losses]).toEqual([25, []]);
});

test("so are changes that use a game's own kinds", () => {
  const nap = createDomain().action('nap', { duration: (_, seconds) => seconds });
  const own = defineBook(book.source, { kinds: [nap] });
  const sim = start('dig', { book: own });
  sim.tune({ tasks: { dig: { steps: [nap(7)] } } });
  const restored = restoreSimulation(own, throughJson(sim.save()));
  restored.run(100);
  expect(restored.job('job').endedAt).toBe(7);
});

test('a refused tune changes nothing', () => {
  const sim = start();
  sim.run(4);
  const before = sim.save();
  expect(() => sim.tune({ tasks: { dig: { steps: [{ has: 'spade' }] } } })).toThrow(InputError);
  expect(sim.save()).toEqual(before);
  expect(sim.book).toBe(book);
});

test('a listener may tune, and goes on hearing', () => {
  const sim = start();
  const heard = [];
  sim.on('job', ({ time, to }) => {
    if (heard.push(`${time} ${to}`) === 2) sim.tune(SLOWER);
  });
  sim.run(100);
  expect(heard).toEqual(['0 claimed', '0 in-progress', '0 pending', '0 claimed', '0 in-progress', '25 complete']);
});

test('the host is told to call off an action that is planned again', () => {
  const calls = [];
  const note = (what) => (action) => calls.push([what, action.ticket, action.seconds]);
  endAfter(start('dig', { host: { handles: ['work'], start: note('start'), cancel: note('cancel') } }), SLOWER);
  expect(calls).toEqual([
    ['start', 1, 10],
    ['cancel', 1, 10],
    ['start', 2, 25],
  ]);
});

test('snapshots go on sharing what did not change', () => {
  const sim = start();
  sim.run(4);
  const before = sim.snapshot();
  sim.remove('bread');
  sim.tune(SLOWER);
  const { things, jobs } = sim.snapshot();
  expect(getRecord(things, 'anvil')).toBe(getRecord(before.things, 'anvil'));
  expect([getRecord(things, 'bread'), getRecord(jobs, 'job').status]).toEqual([undefined, 'pending']);
});

test('however often it is tuned, a job is not taken for a loop', () => {
  const sim = start('dig');
  for (let round = 1; round <= 120; round++) {
    sim.tune({ items: { bread: { weight: round } } });
    sim.tick(0);
  }
  sim.run(100);
  expect(sim.job('job').endedAt).toBe(10);
});
