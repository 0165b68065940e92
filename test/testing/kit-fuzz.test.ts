import { createDomain, defineBook } from 'taskwright';
import { parseScenario } from 'taskwright/files';
import { checkInvariants, formatScenario, fuzz, runScenario } from 'taskwright/testing';
import { expect, test } from 'vitest';

const domain = createDomain<{ gold: number; keysOut: number }, { coats: number }>();
const facts = { gold: 10, keysOut: 0 };
const bookOf = (task, kinds) =>
  defineBook(
    { items: { board: {}, nail: {} }, tasks: { idle: { steps: [{ has: 'nail' }, { work: 3 }] }, task } },
    { kinds },
  );
const sizeOf = ({ world = {}, jobs = [], orders = [], script = [] }) => ({
  agents: world.agents?.length ?? 0,
  things: [world.stacks, world.sites, world.elements, world.nodes].flatMap((list) => list ?? []).length,
  jobs: jobs.length + orders.length,
  commands: script.length,
});

// Planted: it takes for granted that there is a target with data.
const paint = domain.outcome('paint', {
  apply({ target }) {
    target.data.coats++;
  },
});

// Planted: the gold is looked at by a step of its own, and the action that takes it has no `when`.
const canPay = domain.condition('canPay', ({ facts }) => facts.gold >= 10);
const pay = (rules) =>
  domain.action('pay', {
    duration: () => 20,
    effect: ({ facts, set }) => set(facts, 'gold', facts.gold - 10),
    ...rules,
  });
const solvent = { solvent: ({ facts }) => facts.gold >= 0 || `the purse holds ${facts.gold}` };

// Planted: a job that is broken off never gives the key back.
const takeKey = domain.action('takeKey', { effect: ({ facts, set }) => set(facts, 'keysOut', facts.keysOut + 1) });
const returnKey = domain.outcome('returnKey', {
  apply({ facts }) {
    facts.keysOut--;
  },
});

test('an outcome that throws is found, and shrunk to one agent and one job', () => {
  const book = bookOf({ steps: [{ work: 2 }], outcomes: [paint()] }, [paint]);
  const result = fuzz(book, { most: { script: 0 } });
  expect(result.violation).toMatchObject({ invariant: 'error', message: expect.stringContaining('undefined') });
  expect(sizeOf(result.scenario)).toEqual({ agents: 1, things: 0, jobs: 1, commands: 0 });
  expect(runScenario(result.scenario).failures).toHaveLength(1);
});

test('gold spent twice is found, and shrunk to two agents and two jobs', () => {
  const book = bookOf({ steps: [canPay(), pay()()] }, []);
  const result = fuzz({ book, facts }, { invariants: solvent, most: { script: 0, orders: 0 } });
  expect(result.violation).toMatchObject({ invariant: 'solvent', message: 'the purse holds -10' });
  expect(sizeOf(result.scenario)).toEqual({ agents: 2, things: 0, jobs: 2, commands: 0 });
});

test('once the action itself asks for the gold, nothing is found', () => {
  const book = bookOf({ steps: [pay({ when: ({ facts }) => facts.gold >= 10 })()] }, []);
  expect(fuzz({ book, facts }, { invariants: solvent, runs: 40 })).toEqual({ ok: true, runs: 40, seed: 1 });
});

test('a key that is never returned is found, and shrunk to the one command that breaks the job off', () => {
  const kinds = [takeKey, returnKey];
  const book = bookOf({ steps: [takeKey(), { work: 20 }], outcomes: [returnKey()] }, kinds);
  const invariants = {
    keys: (sim) => sim.facts.keysOut <= sim.jobs().filter(({ endedAt }) => endedAt === null).length,
  };
  const result = fuzz({ book, facts }, { invariants, commands: ['cancel', 'pause', 'resume', 'update'] });
  expect(result.violation.invariant).toBe('keys');
  expect(sizeOf(result.scenario)).toEqual({ agents: 1, things: 0, jobs: 1, commands: 1 });
  expect(result.scenario.script[0]).toHaveProperty('cancel');

  const written = parseScenario(formatScenario(result.scenario), { kinds });
  expect(checkInvariants(written, { invariants })).toEqual([result.violation]);
});

test('a scenario with a world is tried as it is first', () => {
  const book = bookOf({ steps: [{ work: 2 }], outcomes: [paint()] }, [paint]);
  const world = { agents: [{ at: [0, 0] }] };
  expect(fuzz({ book, world, jobs: [{ task: 'task' }] }, { runs: 1 })).toMatchObject({ ok: false, runs: 1 });
});

test('the same seed gives the same result', () => {
  const book = bookOf({ steps: [{ has: 'board' }, { work: 2 }], outcomes: [paint()] }, [paint]);
  expect(fuzz(book, { seed: 7 })).toEqual(fuzz(book, { seed: 7 }));
});

test('an error in the options is thrown, and not taken for a finding', () => {
  expect(() => fuzz(bookOf({}, []), { settings: { policy: 'newest' } })).toThrow(/newest/);
  expect(() => fuzz(bookOf({}, []), { runs: 0 })).toThrow(/runs/);
});
