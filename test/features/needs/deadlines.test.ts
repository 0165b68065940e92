import { test } from 'vitest';
import { play } from '../../scheduler/play';

const HUNGER = 'hunger: { lasts: 600, seek: 40, urgent: 15, task: eat, fatal: true }';
const eat = (item, amount = 100, work = 5) =>
  `{ steps: [{ has: ${item}, where: agent }, { work: ${work} }], outcomes: [{ satisfy: hunger, amount: ${amount} }] }`;

test('an agent leaves before it is even hungry, if the way home is that long', () => {
  play(`
    needs: { ${HUNGER} }
    tasks: { eat: ${eat('ration')}, quarry: { steps: [{ work: 2000 }] } }
    world: { agents: [{ id: ada, at: [280, 0], needs: { hunger: 100 } }], stacks: [{ item: ration, quantity: 9, at: [0, 0] }] }
    jobs: [{ task: quarry, target: [280, 0] }]
    until: 700
    expect: { agents: { ada: { alive: true } }, items: { ration: { max: 8 } } }
  `);
});

test('it allows for the way round a wall', () => {
  play(`
    needs: { hunger: { lasts: 200, seek: 10, urgent: 5, task: eat, fatal: true } }
    tasks: { eat: ${eat('ration')}, quarry: { steps: [{ work: 300 }] } }
    world:
      map: ['${'.'.repeat(30)}', '${'#'.repeat(29)}.', '${'.'.repeat(30)}']
      agents: [{ id: ada, at: [0, 2], needs: { hunger: 100 } }]
      stacks: [{ item: ration, quantity: 9, at: [0, 0] }]
    jobs: [{ task: quarry, target: [0, 2] }]
    until: 400
    expect: { agents: { ada: { alive: true } } }
  `);
});

test('it eats before a trip that it would have to abandon', () => {
  play(`
    needs: { ${HUNGER} }
    tasks: { eat: ${eat('ration')} }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 45 } }], stacks: [{ item: ration, quantity: 9, at: [0, 0] }] }
    jobs: [{ id: far, task: sweep, target: [200, 0] }]
    until: 220
    expect: { jobs: { far: { endedAt: 215 } }, agents: { ada: { walked: 200 } } }
  `);
});

test('of two fatal needs, the one with less time to spare goes first, and breaks off the other', () => {
  play(`
    needs:
      cold: { lasts: 3000, seek: 40, urgent: 15, task: warm, fatal: true }
      ${HUNGER}
    tasks: { eat: ${eat('ration')}, warm: { steps: [{ work: 900, restores: { cold: 10 } }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { cold: 2, hunger: 60 } }], stacks: [{ item: ration, quantity: 9, at: [9, 0] }] }
    until: 800
    expect: { agents: { ada: { alive: true } } }
  `);
});

test('busy agents who turn hungry together are served in the order of their time left', () => {
  play(`
    elements: { table: {} }
    needs: { ${HUNGER} }
    tasks: { eat: { steps: [{ hasFacility: table }, { work: 40 }], outcomes: [{ satisfy: hunger }] }, shift: { steps: [{ work: 500 }] } }
    world:
      agents: [{ id: ada, at: [0, 0], needs: { hunger: 90 } }, { id: bo, at: [0, 0], needs: { hunger: 90 } }]
      elements: [{ kind: table, at: [3, 0] }]
    jobs: [{ task: shift }, { task: shift }]
    script: [{ when: 9, update: { id: ada, needs: { hunger: 14 } } }, { when: 9, update: { id: bo, needs: { hunger: 3 } } }]
    until: 200
    expect: { agents: { ada: { alive: true }, bo: { alive: true } } }
  `);
});

const BED_OR_FLOOR = `
    elements: { bed: {} }
    needs: { rest: { lasts: 1000, seek: 40, urgent: 10, task: sleep } }
    tasks:
      sleep:
        steps:
          - oneOf:
              - { steps: [{ hasFacility: bed }, { work: 50, restores: { rest: 100 } }] }
              - { steps: [{ work: 200, restores: { rest: 100 } }] }`;

test.each([
  ['is waited for if it will be free in time', 100, [5, 0]],
  ['is not if it will not', 900, [0, 0]],
])('a bed that is in use %s', (_, seconds, at) => {
  play(`
    ${BED_OR_FLOOR}
    world:
      agents: [{ id: ada, at: [0, 0], needs: { rest: 41 } }, { id: bo, at: [5, 0] }]
      elements: [{ kind: bed, at: [5, 0] }]
    jobs: [{ agent: bo, task: { steps: [{ hasFacility: bed }, { work: ${seconds} }] } }]
    until: 130
    expect: { agents: { ada: { at: [${at}], state: working } } }
  `);
});

test.each([
  ['is cooked if there is time', 35, 10, '{ potato: 2, pea: 1 }'],
  ['gives way if it would come too late', 16, 200, '{ potato: 3, pea: 0 }'],
])('the preferred meal %s', (_, hunger, cooking, items) => {
  play(`
    items: { potato: {}, stew: {}, pea: {} }
    needs: { ${HUNGER} }
    tasks:
      eat: { steps: [{ oneOf: [${eat('stew')}, ${eat('pea')}] }] }
      cook: { auto: true, steps: [{ has: potato }, { work: ${cooking} }], outcomes: [{ produce: stew }] }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: ${hunger} }, holding: { potato: 3, pea: 1 } }] }
    until: 30
    expect: { items: ${items} }
  `);
});

test('a preferred meal that is too far to reach alive gives way to one at hand', () => {
  play(`
    items: { stew: {} }
    needs: { ${HUNGER} }
    tasks: { eat: { steps: [{ oneOf: [${eat('stew')}, ${eat('ration')}] }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 10 } }], stacks: [{ item: stew, at: [90, 0] }, { item: ration, at: [3, 0] }] }
    until: 100
    expect: { agents: { ada: { alive: true, walked: 3 } } }
  `);
});

test('one more round is not walked far for', () => {
  play(`
    needs: { ${HUNGER} }
    tasks: { eat: ${eat('ration', 20)} }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 39 }, holding: { ration: 1 } }], stacks: [{ item: ration, at: [60, 0] }] }
    until: 60
    expect: { agents: { ada: { walked: 0 } } }
  `);
});

test('a long stage is broken off for a bed next door', () => {
  play(`
    ${BED_OR_FLOOR}
    world: { agents: [{ id: ada, at: [0, 0], needs: { rest: 45 } }], elements: [{ kind: bed, at: [2, 0] }] }
    jobs: [{ id: shift, target: [0, 0], task: { steps: [{ work: 400 }] } }]
    until: 500
    expect: { jobs: { shift: { endedAt: 454 } } }
  `);
});

test('a favourite kind of work does not keep an agent from its meal', () => {
  play(`
    needs: { ${HUNGER} }
    tasks: { eat: ${eat('ration')}, paint: { type: art, steps: [{ work: 10 }] } }
    world: { agents: [{ id: ada, at: [0, 0], preferences: { art: -9 }, needs: { hunger: 39 }, holding: { ration: 1 } }] }
    jobs: [{ id: paint, task: paint }]
    until: 20
    expect: { jobs: { paint: { startedAt: 5 } } }
  `);
});

test('a preferred meal is not worth a close race', () => {
  play(`
    items: { stew: {} }
    needs: { ${HUNGER} }
    tasks: { eat: { steps: [{ oneOf: [${eat('stew')}, ${eat('ration')}] }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 10 } }], stacks: [{ item: stew, at: [58, 0] }, { item: ration, at: [3, 0] }] }
    until: 100
    expect: { agents: { ada: { alive: true, walked: 3 } } }
  `);
});

test('one who has time to harvest leaves a hungry colleague the ration in her pocket', () => {
  play(`
    resources: { bush: { yields: { ration: 1 }, time: 5 } }
    needs: { ${HUNGER} }
    tasks: { eat: ${eat('ration')}, quarry: { steps: [{ work: 2000 }] } }
    world:
      agents: [{ id: ada, at: [0, 0], needs: { hunger: 100 }, holding: { ration: 1 } }, { id: bo, at: [1, 0], speed: 5, needs: { hunger: 100 } }]
      nodes: [{ kind: bush, at: [15, 0] }]
    jobs: [{ task: quarry, target: [0, 0], agent: ada }]
    script: [{ when: 1, update: { id: ada, needs: { hunger: 20 } } }, { when: 2, update: { id: bo, needs: { hunger: 39 } } }]
    until: 20
    expect: { agents: { ada: { holding: { ration: 1 } }, bo: { at: [15, 0] } } }
  `);
});

test('an agent far from the fields does not count on the last ration, which another may eat', () => {
  play(`
    resources: { bush: { yields: { ration: 1 }, time: 5 } }
    needs: { hunger: { lasts: 600, seek: 5, urgent: 2, task: eat, fatal: true } }
    tasks: { eat: ${eat('ration')}, quarry: { steps: [{ work: 2000 }] } }
    world:
      agents: [{ id: ada, at: [0, 0], needs: { hunger: 60 } }, { id: bo, at: [1, 0], needs: { hunger: 59 } }]
      stacks: [{ item: ration, at: [2, 0] }]
      nodes: [{ kind: bush, at: [150, 0] }]
    jobs: [{ task: quarry, target: [0, 0] }, { task: quarry, target: [1, 0] }]
    until: 400
    expect: { agents: { ada: { alive: true }, bo: { alive: true } } }
  `);
});
