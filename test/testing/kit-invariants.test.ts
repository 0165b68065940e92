import { createSimulation, defineBook } from 'taskwright';
import { checkInvariants, formatViolation, watchInvariants } from 'taskwright/testing';
import { expect, test } from 'vitest';

const book = defineBook({
  items: { board: { weight: 2 } },
  elements: { bench: {}, shelf: { capacity: 1 } },
  tasks: {
    make: {
      steps: [{ hasFacility: 'bench' }, { has: 'board', quantity: 2 }, { work: 5 }],
      outcomes: [{ visualUpdate: 'first' }, { visualUpdate: 'second' }],
    },
  },
});

const scenario = {
  book,
  world: {
    map: ['.....'],
    agents: [{ id: 'ann', at: [0, 0], carry: 4 }],
    stacks: [{ id: 'boards', at: [1, 0], item: 'board', quantity: 3 }],
    elements: [
      { id: 'bench', at: [3, 0], kind: 'bench' },
      { id: 'shelf', at: [4, 0], kind: 'shelf' },
    ],
  },
  jobs: [{ id: 'job', task: 'make' }],
};

/** Watches a sound simulation through a front that lies. `events` maps each event to those told in its place. */
function brokenBy({ events = (event) => [event], calls = () => ({}) }) {
  const simulation = createSimulation(scenario);
  const onAny = (listener) => simulation.onAny((event) => events(event).forEach((told) => void listener(told)));
  const watch = watchInvariants(Object.assign(Object.create(simulation), { onAny }, calls(simulation)));
  while (simulation.nextDue !== undefined) {
    simulation.run(simulation.nextDue);
    watch.check();
  }
  return watch.finish().map(({ invariant }) => invariant);
}

const where = (matches, change) => ({ events: (event) => (matches(event) ? change(event) : [event]) });
const reserving = (change) => ({ calls: (sim) => ({ reservations: () => change(sim.reservations()) }) });
const held = (kind, thing) => ({ job: 'job', kind, thing, quantity: 1 });

test('a sound run breaks nothing', () => {
  expect(brokenBy({})).toEqual([]);
});

test.each([
  [
    'units that vanish with no event',
    'conservation',
    where(
      ({ cause }) => cause === 'consumed',
      () => [],
    ),
  ],
  [
    'units that are moved twice',
    'conservation',
    where(
      ({ cause }) => cause === 'delivered',
      (event) => [event, event],
    ),
  ],
  [
    'a load that is too heavy',
    'carrying',
    where(
      ({ cause }) => cause === 'picked',
      (event) => [{ ...event, quantity: 3 }],
    ),
  ],
  [
    'an overfull store',
    'capacity',
    where(
      ({ cause }) => cause === 'delivered',
      (event) => [{ ...event, to: 'shelf' }],
    ),
  ],
  [
    'units reserved twice',
    'reservations',
    reserving((all) => [...all, ...all.filter(({ kind }) => kind === 'material')]),
  ],
  ['a reservation on something gone', 'reservations', reserving((all) => [...all, held('material', 'ghost')])],
  ['two workers in one slot', 'capacity', reserving((all) => [...all, held('slot', 'bench')])],
  ['a finished job that holds something', 'leak', reserving(() => [held('material', 'boards')])],
  [
    'a status that is skipped',
    'lifecycle',
    where(
      ({ to }) => to === 'in-progress',
      () => [],
    ),
  ],
  [
    'a state that is skipped',
    'agent-states',
    where(
      ({ to }) => to === 'picking',
      () => [],
    ),
  ],
  [
    'an outcome that fires twice',
    'outcomes',
    where(
      ({ type }) => type === 'outcome',
      (event) => [event, event],
    ),
  ],
  [
    'an outcome that never fires',
    'outcomes',
    where(
      ({ text }) => text?.endsWith('second'),
      () => [],
    ),
  ],
  [
    'outcomes out of order',
    'outcomes',
    where(
      ({ type }) => type === 'outcome',
      (event) => [
        { ...event, text: event.text.replace(/first|second/, (word) => (word === 'first' ? 'second' : 'first')) },
      ],
    ),
  ],
  [
    'an agent who disowns its job',
    'assignment',
    { calls: (sim) => ({ agents: () => sim.agents().map((agent) => ({ ...agent, job: null })) }) },
  ],
  ['an agent inside a wall', 'walls', { calls: () => ({ map: () => ['.#...'] }) }],
  [
    'a job left asleep',
    'wake-up',
    {
      calls: (sim) => ({ jobs: (status) => sim.jobs(status).map((job) => ({ ...job, status: status ?? 'blocked' })) }),
    },
  ],
])('it catches %s', (_, invariant, lie) => {
  expect(brokenBy(lie)).toContain(invariant);
});

test('a job that the watchdog parks is a finding', () => {
  const violations = checkInvariants({ book, world: scenario.world, orders: [{ repeat: { steps: [] } }] });
  expect(violations.map(({ invariant }) => invariant)).toEqual(['watchdog']);
});

test("a game's own invariant is broken by false, by a message or by a throw, at the moment that it happens", () => {
  const isBusy = (simulation) => simulation.get('ann').state === 'working';
  const invariants = {
    fine: () => {},
    plain: (simulation) => !isBusy(simulation),
    worded: (simulation) => (isBusy(simulation) ? 'ann is at work' : undefined),
    thrown: (simulation) => expect(isBusy(simulation)).toBe(false),
  };
  expect(checkInvariants(scenario, { invariants }).map(formatViolation)).toEqual([
    'plain at 0:00:05: it does not hold',
    'worded at 0:00:05: ann is at work',
    expect.stringMatching(/^thrown at 0:00:05: expected true to be false/),
  ]);
});

test('watching may begin in the middle of a run', () => {
  const simulation = createSimulation(scenario);
  simulation.run(3);
  const watch = watchInvariants(simulation);
  simulation.run();
  expect(watch.finish()).toEqual([]);
});
