import fc from 'fast-check';
import { defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { withoutRefusals } from '../../src/testing/play';
import { anyScenario } from './books';
import {
  anyPolicy,
  brokenInvariant,
  forAll,
  forAllScenarios,
  listOf,
  numbered,
  runChecked,
  spot,
  whole,
} from './support';

// Builders who are walled in are in walls.test.ts, and lost wake-ups in waking.test.ts.

/** What `faultIn` makes of a run's events and its end, unless an invariant is broken first. */
function judged(faultIn) {
  return (scenario) => {
    const run = { events: [], simulation: undefined };
    const onStart = (simulation) => {
      run.simulation = simulation;
      simulation.onAny((event) => run.events.push(event));
    };
    return brokenInvariant(scenario, { onStart }) ?? faultIn(run);
  };
}

test('pick-up and drop loops: agents never keep lifting things while no job gets anywhere', () => {
  const faultIn = ({ events, simulation }) => {
    const most = 3 * Object.values(simulation.report().items).reduce((sum, units) => sum + units, 10);
    let lifts = 0;
    for (const { type, cause, to, time } of events) {
      if (type === 'job' && to === 'in-progress') lifts = 0;
      if (cause === 'picked' && ++lifts > most) return `${lifts} pick-ups with no work by ${time} s`;
    }
  };
  forAllScenarios(anyScenario({ most: { agents: 5, jobs: 10, script: 0 } }, { spoilage: false }), 15, judged(faultIn));
});

test('pick-up and drop loops: once stacks are stored, everyone rests', () => {
  const stores = listOf(fc.tuple(spot, fc.constantFrom('shelf', 'crate')), 1, 4);
  const stacks = listOf(fc.tuple(spot, fc.constantFrom('log', 'nail'), whole(1, 9)), 1, 6);
  forAll(
    fc.tuple(stores, stacks, whole(1, 12), whole(1, 3), whole(2, 8)),
    60,
    ([kinds, lying, capacity, hands, carry]) => {
      const book = defineBook({
        items: { log: { weight: 2, stack: 4 }, nail: {} },
        elements: { shelf: { stores: ['log', 'nail'], capacity }, crate: { stores: ['log', 'nail'], capacity: 3 } },
      });
      const world = {
        agents: Array.from({ length: hands }, () => ({ at: [0, 0], carry })),
        stacks: lying.map(([at, item, quantity]) => ({ at, item, quantity })),
        elements: kinds.map(([at, kind]) => ({ at, kind })),
      };
      const { simulation, events } = runChecked({ book, world });
      const total = (list) => list.reduce((sum, { quantity }) => sum + quantity, 0);
      const room = kinds.reduce((sum, [, kind]) => sum + (kind === 'shelf' ? capacity : 3), 0);
      const stored = total(
        simulation.stacks().filter(({ holder }) => holder && simulation.get(holder).type === 'element'),
      );
      expect(simulation.nextDue).toBeUndefined();
      expect(stored).toBe(Math.min(room, total(world.stacks)));
      expect(total(events.filter(({ cause }) => cause === 'picked'))).toBe(stored);
    },
  );
});

test('leaked reservations: once every job and order is cancelled, nothing is reserved', () => {
  const stopped = fc
    .tuple(anyScenario({}, { needs: false, stores: false }), whole(0, 60))
    .map(([scenario, until]) => ({ ...scenario, until }));
  const faultIn = ({ simulation }) => {
    for (const id of ['order-1', 'order-2', 'order-3', 'order-4', 'order-5', 'order-6']) simulation.cancel(id);
    for (const { id } of simulation.jobs()) simulation.cancel(id);
    const { reserved } = simulation.report();
    return reserved > 0 ? `${reserved} reservations are left` : undefined;
  };
  forAllScenarios(stopped, 20, judged(faultIn));
});

test('impossible jobs taken and retried: a job whose last step cannot be met is never claimed and holds nothing', () => {
  const hopeless = {
    id: 'hopeless',
    task: { steps: [{ do: 'task-0' }, { has: 'log', level: 9 }] },
    target: [1, 1],
    priority: 1,
  };
  const faultIn = (scenario) => {
    let claimed = false;
    const onStart = (simulation) =>
      simulation.on('job', ({ job, to }) => {
        claimed ||= job === 'hopeless' && to === 'claimed';
      });
    const invariants = { hopeless: (simulation) => !claimed && simulation.reservations('hopeless').length === 0 };
    return brokenInvariant({ ...scenario, jobs: [hopeless, ...(scenario.jobs ?? [])] }, { onStart, invariants });
  };
  forAllScenarios(anyScenario(), 30, faultIn);
});

test('impossible jobs taken and retried: a lone job that is taken in a calm world is finished', () => {
  const lone = anyScenario(
    { most: { script: 0, orders: 0, jobs: 1 } },
    { needs: false, stores: false, spoilage: false },
  );
  const faultIn = ({ events, simulation }) => {
    const job = simulation.job('job-1');
    const taken = events.some((event) => event.job === 'job-1' && event.to === 'claimed');
    return taken && job && job.endedAt === null && simulation.nextDue === undefined
      ? `job-1 was begun, and is left ${job.status}: ${job.reason?.message}`
      : undefined;
  };
  forAllScenarios(lone, 150, judged(faultIn));
});

const WORKSHOP = {
  items: { board: {}, nail: {}, axe: { provides: { blade: 1 } }, saw: { provides: { blade: 1 } } },
};

const using = (boards, ...steps) => ({ steps: [{ has: 'board', quantity: boards }, ...steps, { work: 2 }] });

test('starved jobs: a big job gets done amid a stream of small ones', () => {
  const book = defineBook(WORKSHOP);
  forAll(fc.tuple(whole(2, 8), whole(8, 20), whole(1, 3), anyPolicy), 30, ([size, gap, hands, policy]) => {
    const script = Array.from({ length: 3 * size + 3 }, (_, index) => [
      { when: (index + 1) * gap, post: { task: using(1), target: [1, 0] } },
      { when: (index + 1) * gap, add: { stacks: [{ at: [0, 0], item: 'board' }] } },
    ]).flat();
    const world = { agents: Array.from({ length: hands }, () => ({ at: [0, 0] })) };
    const jobs = [{ id: 'big', task: using(size), target: [2, 0] }];
    expect(runChecked({ book, world, jobs, script, settings: { policy } }).report.jobs.big.status).toBe('complete');
  });
});

test('starved jobs: a far job gets done while near ones keep coming', () => {
  const book = defineBook({ tasks: { sweep: { steps: [{ work: 5 }] } } });
  forAll(fc.tuple(whole(10, 200), whole(1, 3), anyPolicy), 15, ([away, streams, policy]) => {
    const orders = Array.from({ length: streams + 1 }, (_, x) => ({ repeat: 'sweep', target: [x, 0] }));
    const jobs = [{ id: 'far', task: 'sweep', target: [away, 0] }];
    const scenario = { book, world: { agents: [{ at: [0, 0] }] }, jobs, orders, settings: { policy }, until: 3000 };
    const { events } = runChecked(scenario);
    expect(events.some(({ job, to }) => job === 'far' && to === 'complete')).toBe(true);
  });
});

test('deadlock on partial materials: as many jobs finish as there is stock for, however it arrives', () => {
  const book = defineBook(WORKSHOP);
  const arrivals = listOf(fc.tuple(fc.constantFrom('board', 'nail'), whole(1, 6), spot, whole(0, 40)), 2, 10);
  const problem = fc.tuple(whole(1, 5), whole(1, 5), listOf(spot, 2, 5), listOf(spot, 1, 4), arrivals, anyPolicy);
  forAll(problem, 100, ([boards, nails, sites, agents, stock, policy]) => {
    const first = [{ hasTool: 'axe' }, { hasTool: 'saw' }, ...using(boards).steps];
    const task = {
      steps: [...first, { hasTool: 'saw' }, { hasTool: 'axe' }, { has: 'nail', quantity: nails }, { work: 1 }],
    };
    const tools = [
      { at: [0, 0], item: 'axe' },
      { at: [12, 12], item: 'saw' },
    ];
    const { report } = runChecked({
      book,
      world: { agents: agents.map((at) => ({ at })), stacks: tools },
      jobs: sites.map((target) => ({ task, target })),
      settings: { policy },
      script: stock.map(([item, quantity, at, when]) => ({ when, add: { stacks: [{ item, quantity, at }] } })),
    });
    const units = (name) => stock.reduce((sum, [item, quantity]) => sum + (item === name ? quantity : 0), 0);
    const possible = Math.min(sites.length, Math.floor(units('board') / boards), Math.floor(units('nail') / nails));
    expect(report.totals.complete).toBe(possible);
  });
});

const CARPENTRY = defineBook({
  items: { board: { weight: 2, stack: 5 }, saw: {}, stool: {} },
  elements: { shelf: { stores: ['stool', 'board'], capacity: 6 } },
  tasks: {
    stool: {
      steps: [
        { steps: [{ hasTool: 'saw' }, { work: 4 }], outcomes: [{ visualUpdate: 'cut' }] },
        { wait: 3 },
        { has: 'board', quantity: 3 },
        { work: 6 },
      ],
      outcomes: [{ produce: 'stool' }],
    },
    alarm: { steps: [{ work: 0 }], type: 'alarm' },
  },
});

const job = fc.constantFrom('job-0', 'job-1', 'job-2');
const agent = fc.constantFrom('agent-0', 'agent-1');
const INTERRUPTIONS = [
  fc.tuple(job, whole(0, 9)).map(([id, pause]) => [{ pause: id }, { resume: id, after: pause }]),
  fc.record({ job, agent }).map((assign) => [{ assign }]),
  fc.tuple(agent, spot).map(([id, at]) => [{ update: { id, at } }]),
  spot.map((target) => [{ emergency: ['alarm'] }, { post: { task: 'alarm', target } }]),
];
const LOSSES = [job.map((cancel) => [{ cancel }]), agent.map((remove) => [{ remove }])];

function carpentry(commands) {
  const script = listOf(fc.tuple(whole(0, 160), fc.oneof(...commands)), 1, 8);
  return fc
    .tuple(fc.tuple(spot, spot, spot), fc.tuple(spot, spot), script, anyPolicy)
    .map(([sites, agents, groups, policy]) =>
      withoutRefusals({
        book: CARPENTRY,
        world: {
          agents: numbered('agent', agents, (at) => ({ at, carry: 9 })),
          stacks: [
            { at: [6, 6], item: 'board', quantity: 10 },
            { at: [3, 3], item: 'saw' },
          ],
          elements: [{ at: [9, 3], kind: 'shelf' }],
        },
        jobs: numbered('job', sites, (target) => ({ task: 'stool', target })),
        settings: { policy },
        script: groups.flatMap(([halves, group]) =>
          group.map(({ after = 0, ...command }) => ({ when: halves / 2 + after, ...command })),
        ),
      }),
    );
}

test('items duplicated or lost: what is left is what there was, less and plus what the finished jobs say', () => {
  forAll(carpentry([...INTERRUPTIONS, ...LOSSES]), 50, (scenario) => {
    const { items, jobs } = runChecked(scenario).report;
    const made = scenario.jobs.filter(({ id }) => jobs[id].status === 'complete').length;
    expect({ stool: 0, ...items }).toEqual({ board: 10 - 3 * made, saw: 1, stool: made });
  });
});

test('bad resumption: however jobs are interrupted, each is finished with no work or outcome repeated', () => {
  forAll(carpentry(INTERRUPTIONS), 50, (scenario) => {
    const { report, events } = runChecked(scenario);
    expect(report.items).toEqual({ board: 1, saw: 1, stool: 3 });
    expect(report.totals.worked).toBeCloseTo(30, 6);
    expect(events.filter(({ type }) => type === 'visual')).toHaveLength(3);
  });
});

test('one item counted for two requirements: a job is done only if there are units for every step', () => {
  const book = defineBook(WORKSHOP);
  const steps = fc
    .tuple(whole(1, 3), whole(1, 3), whole(1, 2), fc.constantFrom('site', 'agent'))
    .chain(([axes, blades, tools, where]) =>
      fc
        .shuffledSubarray(
          [
            { has: 'axe', quantity: axes, where },
            { has: 'blade', quantity: blades },
            { hasTool: 'blade', quantity: tools },
          ],
          { minLength: 3 },
        )
        .map((order) => ({ axes, blades, tools, order })),
    );
  forAll(
    fc.tuple(steps, whole(1, 5), whole(1, 4), whole(0, 2)),
    100,
    ([{ axes, blades, tools, order }, lying, saws, held]) => {
      const world = {
        agents: [{ at: [0, 0], holding: held > 0 ? { axe: held } : {} }],
        stacks: [
          { at: [1, 0], item: 'axe', quantity: lying },
          { at: [5, 0], item: 'saw', quantity: saws },
        ],
      };
      const { report } = runChecked({
        book,
        world,
        jobs: [{ id: 'job', task: { steps: [...order, { work: 1 }] }, target: [2, 2] }],
      });
      const stock = lying + held + saws;
      const possible = lying + held >= axes && stock >= axes + blades + tools;
      expect(report.jobs.job.status).toBe(possible ? 'complete' : 'blocked');
      expect((report.items.axe ?? 0) + (report.items.saw ?? 0)).toBe(possible ? stock - axes - blades : stock);
    },
  );
});
