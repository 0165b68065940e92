import { expect, test } from 'vitest';
import { play, start } from '../scheduler/play';

test('an agent given a level starts with its XP, and goes on from there', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], skills: { carpentry: 1 } }] }
    jobs: [{ task: { steps: [{ hasSkill: carpentry }, { work: 25 }] } }]
    script: [{ when: 0, expect: { agents: { ada: { skills: { carpentry: { level: 1, xp: 100 } } } } } }]
    expect: { agents: { ada: { skills: { carpentry: { level: 2, xp: 350 } } } } }
  `);
});

test('work trains its own skill in place of those that the stage checks', () => {
  play(`
    skills: { drawing: { xpPerSecond: 3 } }
    world: { agents: [{ id: ada, at: [0, 0], skills: { carpentry: 1 } }] }
    jobs: [{ task: { steps: [{ hasSkill: carpentry }, { work: 10, skill: drawing }] } }]
    expect: { agents: { ada: { skills: { carpentry: { xp: 100 }, drawing: { level: 0, xp: 30 } } } } }
  `);
});

test('each level adds to the work rate', () => {
  play(`
    skills: { sewing: { speedPerLevel: 0.5 } }
    world: { agents: [{ id: ada, at: [0, 0], skills: { sewing: 2 } }] }
    jobs: [{ id: j, task: { steps: [{ hasSkill: sewing }, { work: 30 }] } }]
    expect: { jobs: { j: { endedAt: 15 } }, totals: { worked: 15 }, agents: { ada: { skills: { sewing: { xp: 150 } } } } }
  `);
});

test('a skilled agent further off gets the job if she would finish sooner', () => {
  play(`
    skills: { sewing: { speedPerLevel: 1 } }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [20, 0], skills: { sewing: 3 } }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ work: 100, skill: sewing }] } }]
    expect: { jobs: { j: { endedAt: 45, agents: [bo] } } }
  `);
});

test('progress passes between agents of different rates as work, not time', () => {
  play(`
    skills: { sewing: { speedPerLevel: 1 } }
    world: { agents: [{ id: ada, at: [0, 0], skills: { sewing: 1 } }] }
    jobs: [{ id: j, task: { steps: [{ work: 100, skill: sewing }] } }]
    script: [{ when: 30, remove: ada }, { when: 30, add: { agents: [{ id: bo, at: [0, 0] }] } }]
    expect: { jobs: { j: { endedAt: 70, agents: [ada, bo] } } }
  `);
});

test('broken-off work has still trained', () => {
  play(`
    jobs: [{ id: j, task: { steps: [{ work: 100, skill: carpentry }] } }]
    script: [{ when: 12, cancel: j }]
    expect: { agents: { ada: { skills: { carpentry: { level: 1, xp: 120 } } } } }
  `);
});

test('a level gained in one stage speeds up the next, as the plan predicted', () => {
  const sim = start('skills: { sewing: { levels: [100], speedPerLevel: 1 } }');
  const job = {
    task: {
      steps: [
        { work: 10, skill: 'sewing' },
        { work: 10, skill: 'sewing' },
      ],
    },
  };
  expect(sim.plan(job)).toMatchObject({ plan: { duration: 15 } });
  sim.post(job);
  sim.run();
  expect(sim.time).toBe(15);
});

test('XP can be read in the middle of work, and a level comes when it is earned', () => {
  const { heard } = play(`
    jobs: [{ id: j, task: { steps: [{ work: 100, skill: carpentry }] } }]
    until: 15
    expect: { agents: { ada: { skills: { carpentry: { level: 1, xp: 150 } } } } }
  `);
  expect(heard('level')).toMatchObject([{ time: 10, agent: 'ada', skill: 'carpentry', level: 1 }]);
});

test('a skill given in play wakes the job that waited for it', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ hasSkill: masonry, level: 2 }, { work: 5 }] } }]
    script:
      - { when: 5, update: { id: ada, skills: { masonry: 1 } } }
      - { when: 9, update: { id: ada, skills: { masonry: 2 } } }
    expect: { jobs: { j: { endedAt: 14 } } }
  `);
});
