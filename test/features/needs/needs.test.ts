import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const NEEDS = `needs:
      hunger: { lasts: 100, seek: 50, urgent: 20, task: eat, fatal: true }
      energy: { lasts: 100, seek: 30, urgent: 10, task: nap }
      vigour: { lasts: 100, seek: 30, urgent: 10, task: stretch, whileWorking: true }
    tasks:
      eat: { steps: [{ has: ration, where: agent }, { work: 5 }], outcomes: [{ satisfy: hunger, amount: 60 }] }
      nap: { steps: [{ work: 40, restores: { energy: 80 } }] }
      stretch: { steps: [{ work: 5 }], outcomes: [{ satisfy: vigour, amount: 100 }] }`;

test('rate scales the fall, and an agent has only the needs that it lists', () => {
  const { report } = play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: { value: 90, rate: 0.5 } } }, { id: bo, at: [0, 0] }] }
    until: 20
  `);
  expect([report.agents.ada.needs, report.agents.bo.needs]).toEqual([{ hunger: 80 }, {}]);
});

test('each threshold is an event, and a fatal need kills at 0', () => {
  const { heard } = play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 100 }, holding: { hammer: 1 } }] }
    expect: { time: 100, agents: { ada: { alive: false, holding: { hammer: 0 } } }, items: { hammer: 1 }, reserved: 0 }
  `);
  expect(heard('need').map(({ time, threshold }) => `${time} ${threshold}`)).toEqual([
    '50 seek',
    '80 urgent',
    '100 empty',
  ]);
  expect(heard('died')).toMatchObject([{ time: 100, agent: 'ada', need: 'hunger' }]);
});

test('the host can read which needs are low', () => {
  const { sim } = play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 55, energy: 100 } }] }
    until: 10
  `);
  expect(sim.agents()[0].lowNeeds).toEqual(['hunger']);
});

test('a need stands still during its own work, and is refilled to 100 at most', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 50 }, allowed: [] }], stacks: [{ item: ration, at: [4, 0] }] }
    script: [{ when: 8, expect: { agents: { ada: { state: working, needs: { hunger: 46 } } } } }]
    until: 9
    expect: { agents: { ada: { needs: { hunger: 100 } } }, totals: { complete: 0 } }
  `);
});

test('restores refills evenly, so broken-off sleep still counts', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { energy: 25 } }] }
    script:
      - { when: 10, expect: { agents: { ada: { needs: { energy: 45 } } } } }
      - { when: 20, post: { id: fire, task: douse } }
      - { when: 20, emergency: [firefighting] }
    until: 30
    expect: { jobs: { fire: { endedAt: 30 } }, agents: { ada: { needs: { energy: 55 } } } }
  `);
});

test('whileWorking falls neither on a walk nor during work for another need', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { vigour: 100, hunger: 40 }, holding: { ration: 1 } }] }
    jobs: [{ id: j, task: sweep, target: [10, 0] }]
    until: 40
    expect: { jobs: { j: { endedAt: 25 } }, agents: { ada: { needs: { vigour: 90 } } } }
  `);
});

test('the priority of a need rises evenly from 5 to 0', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 50 }, holding: { ration: 1 } }] }
    jobs:
      - { id: a, task: sweep, priority: 2 }
      - { id: b, task: sweep, priority: 2 }
      - { id: c, task: sweep, priority: 2 }
    until: 40
    # Hunger has priority 3.3 at 10 s, and 1.7 at 20 s.
    expect: { jobs: { b: { endedAt: 20 }, c: { startedAt: 25 } } }
  `);
});

test('a need that is not fatal stays at 0', () => {
  play(`
    needs: { thirst: { lasts: 10, seek: 50, urgent: 20, task: patch } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { thirst: 100 } }] }
    jobs: [{ id: j, task: dig }]
    expect: { jobs: { j: { endedAt: 100 } }, agents: { ada: { alive: true, needs: { thirst: 0 } } } }
  `);
});

test('an urgent need interrupts the moment that it can be done', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 60 } }] }
    jobs: [{ id: j, task: { steps: [{ work: 70 }] } }]
    script: [{ when: 50, add: { stacks: [{ item: ration, at: [0, 0] }] } }]
    until: 75
    expect: { jobs: { j: { endedAt: 75 } }, agents: { ada: { needs: { hunger: 50 } } } }
  `);
});

test('an urgent need takes food that a lesser job has reserved', () => {
  play(`
    ${NEEDS}
    world:
      agents: [{ id: ada, at: [0, 0], needs: { hunger: 55 } }, { id: bo, at: [90, 0] }]
      stacks: [{ item: ration, at: [0, 0] }]
    jobs: [{ id: j, agent: bo, task: { steps: [{ has: ration }, { work: 5 }] } }]
    until: 40
    expect: { items: { ration: 0 }, jobs: { j: { status: blocked } } }
  `);
});

test('a starving agent gets the last ration before one who is only peckish', () => {
  play(`
    ${NEEDS}
    world:
      agents: [{ id: ada, at: [0, 0], needs: { hunger: 49 } }, { id: bo, at: [0, 0], needs: { hunger: 30 } }]
    script: [{ when: 1, add: { stacks: [{ item: ration, at: [0, 0] }] } }]
    until: 6
    expect: { agents: { ada: { needs: { hunger: 43 } }, bo: { needs: { hunger: 89 } } } }
  `);
});

test('urgent hunger breaks off a nap that was not urgent', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { energy: 25, hunger: 52 }, holding: { ration: 1 } }] }
    until: 37
    expect: { items: { ration: 0 }, agents: { ada: { needs: { hunger: 80 } } } }
  `);
});

test('two urgent needs are met one after the other', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { energy: 8, hunger: 15 }, holding: { ration: 1 } }] }
    until: 45
    expect: { agents: { ada: { alive: true, needs: { hunger: 35, energy: 83 } } } }
  `);
});

test('a need that the host refills takes back its job', () => {
  play(`
    ${NEEDS}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 40 } }] }
    script:
      - { when: 5, update: { id: ada, needs: { hunger: 100 } } }
      - { when: 6, add: { stacks: [{ item: ration, at: [0, 0] }] } }
    until: 30
    expect: { items: { ration: 1 }, agents: { ada: { needs: { hunger: 75 } } } }
  `);
});

test('a hungry agent forages when there is no food', () => {
  play(`
    ${NEEDS}
    resources: { bush: { yields: { ration: 1 }, time: 3 } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 40 }, allowed: [cleaning] }], nodes: [{ kind: bush, at: [7, 0] }] }
    until: 15
    expect: { agents: { ada: { needs: { hunger: 90 } } } }
  `);
});
