import { setOwn } from '../../model/input/values';
import type { NeedSeed } from '../../model/seeds';
import type { EntityView } from '../../model/views';
import { snap } from '../../world/clock';
import type { Agent, Entity } from '../../world/records';
import type { World } from '../../world/world';
import { statesOf } from './state';
import { needValue, thresholdOf } from './values';

export function describeNeeds(world: World, agent: Entity, view: EntityView): void {
  if (agent.type !== 'agent' || view.type !== 'agent') return;
  for (const state of statesOf(world, agent)) {
    const value = needValue(world, agent, state);
    setOwn(view.needs, state.need.name, snap(value));
    if (thresholdOf(state.need, value) !== 'fine') view.lowNeeds.push(state.need.name);
  }
}

/** Whether a need is just as an update would set it. A value that was read from a view counts as the same. */
export function hasNeedAs(world: World, agent: Agent, need: unknown, entry: unknown): boolean {
  const state = statesOf(world, agent).find((each) => each.need === need);
  const { value, rate } = entry as NeedSeed;
  if (!state || (rate ?? state.rate) !== state.rate) return false;
  return value === undefined || snap(value) === snap(needValue(world, agent, state));
}
