import type { SimulationEvent } from '../model/events';
import type { Simulation } from '../simulation/api';
import { formatClock, formatPosition, printable } from '../testing/format-text';
import type { Terminal } from './terminal';

// A world that never settles would print millions of lines before saying so.
const OPEN_ENDED_LINES = 50_000;

const NEED_PHRASES = { fine: 'is fine again', seek: 'is low', urgent: 'is urgent', empty: 'has run out' } as const;

function describeJob({ job, task, from, to, agent, reason }: SimulationEvent<'job'>): string {
  if (from === null) return `job ${job} is posted${task === '' ? '' : `: ${task}`}`;
  if (to === 'claimed') return `job ${job} is claimed by ${agent}`;
  return `job ${job} ${to === 'failed' ? 'has' : 'is'} ${to}${reason ? `: ${reason.message}` : ''}`;
}

function describeState({ agent, to, job, at, until, time, path }: SimulationEvent<'state'>): string {
  const lasting = until === null ? '' : ` for ${formatClock(until - time)}`;
  if (to === 'going') return `${agent} is going to ${formatPosition(path.at(-1) ?? at)}`;
  if (to === 'working') return `${agent} is working on ${job}${lasting}`;
  return `${agent} is ${to} at ${formatPosition(at)}`;
}

function describeTransfer({ cause, item, quantity, from, to }: SimulationEvent<'transfer'>): string {
  const load = `${quantity} ${item}`;
  if (cause === 'picked') return `${to} has picked up ${load}`;
  if (cause === 'delivered' || cause === 'dropped') return `${from} has ${cause} ${load}`;
  return `${load} ${cause}`;
}

/** Undefined for an event that another line already tells. */
function describe(event: SimulationEvent): string | undefined {
  switch (event.type) {
    case 'job':
      return describeJob(event);
    case 'state':
      return describeState(event);
    case 'transfer':
      return describeTransfer(event);
    case 'outcome':
      return `job ${event.job}: ${event.text}${event.target === null ? '' : ` (${event.target})`}`;
    case 'modifier':
      return `${event.id} is ${event.is ? 'now' : 'no longer'} ${event.modifier}`;
    case 'added':
      return `${event.kind ?? event.entity} ${event.id} appears at ${formatPosition(event.at)}`;
    case 'removed':
      return `${event.entity} ${event.id} is gone`;
    case 'cell':
      return `cell ${formatPosition(event.at)} ${event.open ? 'opens' : 'closes'}`;
    case 'need':
      return `${event.agent}'s ${event.need} ${NEED_PHRASES[event.threshold]}`;
    case 'died':
      return `${event.agent} dies of ${event.need}`;
    case 'level':
      return `${event.agent} reaches ${event.skill} level ${event.level}`;
    case 'collected':
      return `${event.agent ?? 'a job'} collects from ${event.kind} ${event.node}`;
    case 'watchdog':
      return `job ${event.job} is parked: ${event.reason.message}`;
    case 'error':
      return `error${event.job === null ? '' : ` in job ${event.job}`}: ${event.message}`;
    default:
      return undefined;
  }
}

/** Prints a line for each event from now on. */
export function printTimeline(simulation: Simulation, terminal: Terminal, isOpenEnded: boolean): void {
  let linesLeft = isOpenEnded ? OPEN_ENDED_LINES : Infinity;
  const stopListening = simulation.onAny((event) => {
    const text = describe(event);
    if (!text) return;
    terminal.print(`${formatClock(event.time).padEnd(11)} ${printable(text)}`);
    if (--linesLeft > 0) return;
    terminal.print(`The timeline is cut after ${OPEN_ENDED_LINES} lines. Pass --until to see all of it up to a time.`);
    stopListening();
  });
}
