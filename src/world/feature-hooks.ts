import type { Item, Satisfaction } from '../model/book';
import type { AgentSeed } from '../model/seeds';
import type { Point } from '../model/space';
import type { AgentState } from '../model/status';
import type { Job, Stage } from './job-records';
import type { Agent, Element, Thing } from './records';
import type { World } from './world';

/** What the world and the agent machine tell features, and ask them. */
export interface WorldHooks {
  /** The host has added or updated an agent. Features take their own fields from what it gave. */
  agentGiven(world: World, agent: Agent, fields: Partial<AgentSeed>): void;
  /** It has begun or stopped Working, or is out of play. */
  workChanged(world: World, agent: Agent): void;
  workFinished(world: World, agent: Agent, stage: Stage): void;
  workBrokenOff(world: World, agent: Agent, stage: Stage): void;
  /** Some of its work is done, or the player has resumed it. */
  jobAdvanced(world: World, job: Job): void;
  /** An agent is about to begin an action. Set its `hosted` to carry that out in place of the clock. */
  offerAction(world: World, agent: Agent, action: { state: AgentState; seconds: number }): 'refused' | undefined;
  /** These two are called only for an action that is `hosted`. */
  actionStarted(world: World, agent: Agent): void;
  actionEnded(world: World, agent: Agent, isCalledOff: boolean): void;
  /** Something solid has gone from a cell, or come to it. */
  setCell(world: World, element: Element, open: boolean): void;
  wayOpened(world: World, cell: Point): void;
  /** A stack, element or node has been added, made, moved or allowed. */
  thingTurnedUp(world: World, thing: Thing): void;
  /** The seconds until a new stack of an item expires. */
  lifetimeOf(item: Item): number | undefined;
  satisfy(world: World, agent: Agent, satisfaction: Satisfaction): void;
}

export const WORLD_HOOKS = [
  'agentGiven',
  'workChanged',
  'workFinished',
  'workBrokenOff',
  'jobAdvanced',
  'offerAction',
  'actionStarted',
  'actionEnded',
  'setCell',
  'wayOpened',
  'thingTurnedUp',
  'lifetimeOf',
  'satisfy',
] as const;

type Hook = (a: unknown, b: unknown, c: unknown) => unknown;

/**
 * One function for each hook, which calls the features that have it, in order, until one gives an answer other than
 * undefined or false. A hook that no feature has does nothing.
 */
export function combineHooks<Hooks>(names: readonly (keyof Hooks)[], features: readonly Partial<Hooks>[]): Hooks {
  const combined = names.map((name) => {
    const hooks = features.flatMap((feature) => (feature[name] as Hook | undefined) ?? []);
    const inTurn: Hook = (a, b, c) => {
      for (const hook of hooks) {
        const answer = hook(a, b, c);
        if (answer !== undefined && answer !== false) return answer;
      }
      return undefined;
    };
    return [name, hooks.length === 1 ? hooks[0] : inTurn];
  });
  return Object.fromEntries(combined);
}

/** Gives a feature a place for its own state in each world. The state is made when it is first asked for. */
export function defineState<State>(create: (world: World) => State): (world: World) => State {
  return (world) => {
    let state = world.featureStates.get(create) as State | undefined;
    if (state === undefined) {
      state = create(world);
      world.featureStates.set(create, state);
    }
    return state;
  };
}
