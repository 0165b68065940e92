import type { SchedulerState } from '../../scheduler/state';
import type { Feature, SaveSection } from '../../simulation/feature';
import { count, finite, fixed, keyedBy, map, text } from '../../simulation/saves/codec';
import { record } from '../../simulation/saves/record';
import { agent, job, thing } from '../../simulation/saves/references';
import type { Job } from '../../world/job-records';
import type { Thing } from '../../world/records';
import { actionEnded, checkHost, offerAction, takeBackActions, tellHost } from './actions';
import { refused } from './refusals';
import { repliesTo } from './replies';
import { type HostState, hostIn, type Refusals } from './state';

const refusalsRow = record<Refusals>({ job, rests: count, agents: fixed(text), avoided: fixed(thing) });

const section: SaveSection<HostState> = {
  stateOf: hostIn,
  shape: record<HostState>({
    lastTicket: count,
    tickets: map(finite, agent),
    refusals: keyedBy(refusalsRow, (row) => row.job),
  }),
  link: ({ world }) => takeBackActions(world),
};

/** Lets the game's engine carry out, or refuse, the actions of agents. */
export const host: Feature = {
  name: 'host',
  section,
  methods: repliesTo,
  prepare({ hooks }): void {
    if (hooks.host) checkHost(hooks.host);
  },
  offerAction,
  actionStarted: (world, worker) => tellHost(world, 'start', worker),
  actionEnded,
  actionRefused: (scheduler, refusedJob, worker) =>
    refused(scheduler, refusedJob, worker, `The game refused an action of ${worker.id}.`),
  avoidedBy({ world }, { job: planned }): readonly Thing[] | undefined {
    const { refusals } = hostIn(world);
    return refusals.size > 0 ? refusals.get(planned)?.avoided : undefined;
  },
  jobAdvanced(world, advanced): void {
    const refusals = hostIn(world).refusals.get(advanced);
    if (refusals) refusals.rests = 0;
  },
  stageDone: forgetRefusals,
  jobEnded: forgetRefusals,
};

function forgetRefusals({ world }: SchedulerState, done: Job): void {
  hostIn(world).refusals.delete(done);
}
