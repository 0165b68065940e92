import { parseScenario } from 'taskwright/files';
import { runScenario } from 'taskwright/testing';
import { expect, test } from 'vitest';

const scenarioWith = (rest) =>
  parseScenario(`
tasks: { sweep: { steps: [{ work: 10 }] } }
world: { agents: [{ id: ada, at: [0, 0] }] }
${rest}`);

const ONE_JOB = 'jobs: [{ id: a, task: sweep }]\n';
const ENDLESS = 'orders: [{ repeat: sweep }]\n';

test('each failed expectation has its path, both values and its script time', () => {
  const { failures, report } = runScenario(
    scenarioWith(`${ONE_JOB}script: [{ when: 4, expect: { time: 5 } }]\nexpect: { totals: { worked: 9 } }`),
  );
  expect(report.time).toBe(10);
  expect(failures).toEqual([
    { path: ['time'], expected: 5, actual: 4, when: 4, source: ['script', 0, 'expect'] },
    { path: ['totals', 'worked'], expected: 9, actual: 10, when: undefined, source: ['expect'] },
  ]);
});

test('commands run in time order, and those of one moment before agents react', () => {
  const { report } = runScenario(
    scenarioWith(`script:
  - { when: 50, post: { id: last, task: sweep } }
  - { when: 5, post: { id: lesser, task: sweep } }
  - { when: 5 s, post: { id: urgent, task: sweep, priority: 1 } }`),
  );
  expect(['urgent', 'lesser', 'last'].map((id) => report.jobs[id].endedAt)).toEqual([15, 25, 60]);
});

test('a moment with nothing but expectations is looked at after agents react', () => {
  const script = 'script: [{ when: 0, expect: { agents: { ada: { state: working } } } }]';
  expect(runScenario(scenarioWith(ONE_JOB + script)).failures).toEqual([]);
});

test('an expectation after the end fails, and a command after it is not run', () => {
  const script = 'until: 5\nscript: [{ when: 6, cancel: a }, { when: 7, expect: { reserved: 0 } }]';
  const { failures, report } = runScenario(scenarioWith(ONE_JOB + script));
  expect(failures).toMatchObject([{ path: ['time'], actual: 5, when: 7 }]);
  expect(report.jobs.a.status).toBe('in-progress');
});

test('a refused command is an error at its script entry', () => {
  expect(() => runScenario(scenarioWith(`${ONE_JOB}script: [{ when: 20, cancel: a }]`))).toThrow(
    /^script\[0\]\.cancel: refused at 20s: .*complete/,
  );
});

test('a world that never settles is told to set an end', () => {
  expect(() => runScenario(scenarioWith(ENDLESS))).toThrow(/never settles.*"until"/);
});

test('a run beyond the limit is refused', () => {
  expect(() => runScenario(scenarioWith(`${ENDLESS}until: 1 day`), { momentLimit: 100 })).toThrow('limit of 100');
});

test('listeners, progress and hooks reach the simulation', () => {
  const completed = [];
  let progress = {};
  runScenario(scenarioWith('jobs: [{ id: a, task: sweep }, { id: b, task: sweep }]'), {
    onStart: (simulation) => simulation.on('job', ({ job, to }) => to === 'complete' && completed.push(job)),
    onProgress: (latest) => {
      progress = latest;
    },
    policy: { score: ({ job }) => (job === 'b' ? 0 : 1) },
  });
  expect(completed).toEqual(['b', 'a']);
  expect(progress).toEqual({ time: 20, complete: 2 });
});
