import { watchLevels } from '../agents/skills';
import type { Timer } from '../world/clock';
import type { WakeCondition } from '../world/job-records';
import { expireModifiers } from '../world/modifiers';
import type { Agent, Entity } from '../world/records';
import { completeStage } from './completion';
import { actionDone } from './driving';
import type { TimerHandlers } from './feature-hooks';
import type { SchedulerState } from './state';
import { wake } from './waking';

const TIMERS: TimerHandlers = {
  action: actionDone,
  level: ({ world }, agent: Agent) => watchLevels(world, agent),
  modifier: ({ world }, entity: Entity) => expireModifiers(world, entity),

  waited: completeStage,
  wake: (scheduler, wakeCondition: WakeCondition) => wake(scheduler, wakeCondition, 1),
  budget(scheduler): void {
    scheduler.budgetTimer = undefined;
    scheduler.world.unsettled = true;
  },
};

/** Handles one timer that has come due. */
export function fire(scheduler: SchedulerState, { kind, subject }: Timer): void {
  (TIMERS[kind] ?? scheduler.timers[kind])(scheduler, subject as never);
}
