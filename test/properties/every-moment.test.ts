import { test } from 'vitest';
import { anyScenario } from './books';
import { brokenInvariant, forAllScenarios } from './support';

const MOST_MOMENTS = 24;

/** Each time that something happens in a run and each gap between, with the job and agent concerned. */
function momentsOf(scenario) {
  const moments = [];
  const onStart = (simulation) =>
    simulation.on('state', ({ time, until, agent, job }) => {
      if (job === null) return;
      const reserved = simulation.reservations(job).map(({ thing }) => thing);
      const things = [simulation.job(job).target, ...reserved].filter((id) => id !== null);
      for (const when of new Set([time, (time + (until ?? time)) / 2])) moments.push({ when, agent, job, things });
    });
  brokenInvariant(scenario, { onStart });
  return moments.slice(0, MOST_MOMENTS);
}

const ALARM = { task: { steps: [{ work: 1 }], type: 'alarm' }, target: [0, 0] };

const SCRIPTS = {
  'cancelling the job': ({ when, job }) => [{ when, cancel: job }],
  'pausing the job': ({ when, job }) => [
    { when, pause: job },
    { when: when + 3, resume: job },
  ],
  'removing the agent': ({ when, agent }) => [{ when, remove: agent }],
  'removing what the job has reserved': ({ when, things }) => things.slice(-1).map((remove) => ({ when, remove })),
  'removing the target': ({ when, things }) => things.slice(0, 1).map((remove) => ({ when, remove })),
  'ordering the agent elsewhere': ({ when, agent }) => [
    { when, post: { id: 'order', ...ALARM } },
    { when, assign: { job: 'order', agent } },
  ],
  'an emergency': ({ when }) => [
    { when, post: ALARM },
    { when, emergency: ['alarm'] },
  ],
};

test.each(Object.keys(SCRIPTS))('the invariants survive %s at every moment of a run', (name) => {
  const calm = anyScenario({ most: { script: 0, orders: 0, jobs: 4 }, divided: false }, { needs: false });
  forAllScenarios(calm, 5, (scenario) => {
    for (const moment of momentsOf(scenario)) {
      const script = SCRIPTS[name](moment);
      const fault = brokenInvariant({ ...scenario, script }, { moments: 150 });
      if (fault) return `${fault}\nwith the script ${JSON.stringify(script)}`;
    }
  });
});
