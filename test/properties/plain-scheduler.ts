import { react } from '../../src/scheduler/loop';
import { requeue } from '../../src/scheduler/posting';
import { play, start } from '../../src/testing/play';

const WAITING = [null, 'pending', 'blocked'];
const MOMENTS = 500;

/** Whether an event only says that a waiting job has been looked at again. */
const isFlip = ({ type, from, to, entity }) =>
  type === 'job' ? WAITING.includes(from) && WAITING.includes(to) : type === 'updated' && entity === 'job';

/** Makes a simulation forget why each job sleeps, and look at every one again, after anything at all has happened. */
export function rescanAlways(simulation) {
  const { engine } = simulation;
  const step = engine.step.bind(engine);
  let changed = true;
  simulation.onAny((event) => {
    changed ||= !isFlip(event);
  });
  engine.step = (change) => {
    const { scheduler } = engine;
    if (change === react && changed) {
      changed = false;
      for (const job of [...scheduler.jobs.open.values()])
        if (!job.stage && !scheduler.toResume.has(job)) requeue(scheduler, job, job.status === 'blocked');
    }
    const reserved = scheduler.world.ledger.count;
    const result = step(change);
    changed ||= change !== react || scheduler.world.ledger.count !== reserved;
    // Whatever has just happened is looked into, even if the scheduler saw no cause to.
    return change === react ? result || changed : result;
  };
}

/** A build that an agent is in the way of is tried again by the clock, which the plain scheduler has no need of. */
const isPolling = ({ wakeConditions }) =>
  wakeConditions.some(({ timer, reason }) => timer && reason.code === 'would-trap');

function describe(event) {
  if (event.type === 'state') return `${event.agent} ${event.to} for ${event.job} at ${event.at}`;
  if (event.type === 'transfer') return `${event.quantity} ${event.item} ${event.cause} at ${event.at}`;
  return event.type === 'job' && !WAITING.includes(event.to) ? `${event.job} ${event.to}` : undefined;
}

/** Who did what when, in no order within a moment. `polled` says that a job was retried by the clock. */
export function historyOf(scenario, prepare = () => {}) {
  const simulation = start(scenario);
  const deeds = [];
  let polled = false;
  prepare(simulation);
  simulation.onAny((event) => {
    const text = describe(event);
    if (text) deeds.push({ time: event.time, text });
  });
  let moments = 0;
  for (const _ of play(simulation, scenario)) {
    polled ||= [...simulation.engine.scheduler.jobs.open.values()].some(isPolling);
    if (++moments > MOMENTS) break;
  }
  deeds.sort((a, b) => a.time - b.time || (a.text < b.text ? -1 : 1));
  return { deeds, polled, end: simulation.time };
}

/** The first thing that the two schedulers do differently, if there is one. */
export function firstDifference(scenario) {
  const runs = [historyOf(scenario), historyOf(scenario, rescanAlways)];
  if (runs.some(({ polled }) => polled)) return undefined;
  const end = Math.min(...runs.map((run) => run.end));
  const [sleeping, plain] = runs.map(({ deeds }) =>
    deeds.filter(({ time }) => time < end).map(({ time, text }) => `${time}: ${text}`),
  );
  const index = [...sleeping, undefined].findIndex((line, at) => line !== plain[at]);
  return index < 0 ? undefined : `with sleeping: ${sleeping[index]}; with rescanning: ${plain[index]}`;
}

/** Sets every field of every agent, thing and job to what it is already. */
function echo(simulation) {
  const fields = ['id', 'at', 'place', 'faction', 'modifiers', 'data', 'owner', 'forbidden', 'quantity', 'level'];
  const pick = (view, keys) => Object.fromEntries(keys.flatMap((key) => (key in view ? [[key, view[key]]] : [])));
  for (const agent of simulation.agents().filter(({ alive }) => alive)) {
    const skills = Object.fromEntries(Object.entries(agent.skills).map(([name, { level }]) => [name, level]));
    simulation.update({ ...pick(agent, [...fields, 'speed', 'carry', 'needs', 'holding']), skills, preferences: {} });
  }
  for (const thing of [...simulation.stacks(), ...simulation.elements(), ...simulation.nodes()])
    simulation.update({ ...pick(thing, fields), stock: thing.stock ?? undefined });
  for (const { id, priority, origin, endedAt } of simulation.jobs())
    if (endedAt === null && origin !== 'need') simulation.update({ id, priority });
}

/** The first event that differs when the host sends back all that it reads, at every moment. */
export function differenceFromEchoes(scenario) {
  const [quiet, echoed] = [() => {}, echo].map((between) => {
    const simulation = start(scenario);
    const events = [];
    simulation.onAny((event) => events.push(JSON.stringify(event)));
    let moments = 0;
    for (const _ of play(simulation, scenario)) {
      if (++moments > 60) break;
      between(simulation);
    }
    return events;
  });
  const index = [...quiet, undefined].findIndex((line, at) => line !== echoed[at]);
  return index < 0 ? undefined : `left alone: ${quiet[index]}; with echoes: ${echoed[index]}`;
}
