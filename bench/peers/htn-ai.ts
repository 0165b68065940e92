import { Context, Domain } from 'htn-ai';
import type { Position } from '../../src/model/definitions';
import { type Blocks, type BlocksProblem, HAND, type Move, nextMove, place } from '../workloads/blocks';
import type { Town } from '../workloads/colony';

// htn-ai is the fastest HTN planner found on npm. Each export gives a function that plans once and counts the steps.

type State = Record<string, unknown>;

/** As shipped, getState returns the oldest planned write, so plans overspend. The race uses it corrected. */
class Corrected<Facts extends State> extends Context<Facts> {
  override getState<Key extends keyof Facts>(key: Key): Facts[Key] {
    const writes = (this.WorldStateChangeStack as Record<Key, { value: Facts[Key] }[]>)[key];
    return writes.length ? writes[writes.length - 1].value : this.WorldState[key];
  }
}

type Condition<Own> = (context: Own) => boolean;
/** A task's configuration. The peer's own types for it do not take a context with typed facts. */
type Definition = object;
type Compound = Domain['Root'];

function stepsPlanned(domain: Domain, context: object): number {
  return domain.findPlan(context as Context).plan.length;
}

function contextOf<Facts extends State>(state: Facts): Corrected<Facts> {
  const context = new Corrected<Facts>();
  context.WorldState = state;
  context.init();
  return context;
}

function set<Facts extends State, Key extends keyof Facts>(context: Context<Facts>, key: Key, value: Facts[Key]): void {
  context.setState(key, value, false, 'planonly');
}

function action<Own>(name: string, conditions: Condition<Own>[], effect?: (context: Own) => void): Definition {
  const effects = effect ? [{ name, type: 'planonly', action: effect }] : [];
  return { name, conditions, operator: () => 'success', effects };
}

function sequence<Own>(name: string, tasks: Definition[], conditions?: Condition<Own>[]): Definition {
  return { name, type: 'sequence', tasks, conditions };
}

function select(name: string, tasks: Definition[]): Definition {
  return { name, type: 'select', tasks };
}

type Item = 'board' | 'nails' | 'hammer' | 'saw' | 'trowel';
type WallFacts = Record<Item | 'carpentry' | 'wet' | 'built', number> & { at: Position; taken: Record<number, number> };
type Builder = Corrected<WallFacts> & { site: Position; found: number };

export function htnAiWall({ agents, stacks, sites }: Town): () => number {
  const findNearest = (context: Builder, item: Item, quantity: number): boolean => {
    const [x, y] = context.getState('at');
    const taken = context.getState('taken');
    let best = -1;
    let least = Infinity;
    for (let index = 0; index < stacks.length; index++) {
      const stack = stacks[index];
      if (stack.item !== item) continue;
      const distance = (stack.at[0] - x) ** 2 + (stack.at[1] - y) ** 2;
      if (distance < least && stack.quantity - (taken[index] ?? 0) >= quantity) {
        least = distance;
        best = index;
      }
    }
    context.found = best;
    return best >= 0;
  };
  const toSite = action<Builder>('go', [], (c) => set(c, 'at', c.site));
  const fetch = (item: Item, quantity: number): Definition[] => [
    action<Builder>('go', [(c) => findNearest(c, item, quantity)], (c) => set(c, 'at', stacks[c.found].at)),
    action<Builder>('pick', [], (c) => {
      const taken = c.getState('taken');
      set(c, 'taken', { ...taken, [c.found]: (taken[c.found] ?? 0) + quantity });
      set(c, item, quantity);
    }),
  ];
  const deliver = (item: Item, quantity: number): Definition =>
    action<Builder>('deliver', [(c) => c.getState(item) >= quantity], (c) => set(c, item, 0));
  const material = (item: Item, quantity: number): Definition =>
    sequence(item, [...fetch(item, quantity), toSite, deliver(item, quantity)]);
  const tool = (item: Item): Definition =>
    select(item, [action<Builder>('held', [(c) => c.getState(item) > 0]), sequence(item, fetch(item, 1))]);
  const dry = select('dry', [
    action<Builder>('dry', [(c) => !c.getState('wet')]),
    action<Builder>('wait', [], (c) => set(c, 'wet', 0)),
  ]);
  const stage = (name: string, steps: Definition[], effect?: (context: Builder) => void): Definition =>
    sequence<Builder>(name, [...steps, toSite, action('work', [], effect)], [(c) => c.getState('carpentry') >= 1]);
  const wall = sequence('wall', [
    stage('frame', [material('board', 4), material('nails', 50), tool('hammer'), tool('saw')]),
    stage('cover', [tool('trowel')], (c) => set(c, 'wet', 1)),
    stage('finish', [dry, material('nails', 50), tool('hammer')], (c) => set(c, 'built', 1)),
  ]);
  const domain = new Domain({ name: 'wall', tasks: [wall as Compound] });
  const facts = {
    at: agents[0].at,
    taken: {},
    carpentry: 1,
    wet: 0,
    built: 0,
    board: 0,
    nails: 0,
    hammer: 0,
    saw: 0,
    trowel: 0,
  };
  const context = contextOf<WallFacts>(facts) as Builder;
  let turn = 0;
  return () => {
    context.site = sites[turn++ % sites.length].at;
    return stepsPlanned(domain, context);
  };
}

type Stacker = Corrected<{ blocks: Blocks }> & { move: Move };

export function htnAiBlocks({ on, clear, goal }: BlocksProblem): () => number {
  const placeInCopy = (context: Stacker, block: number, to: number): void => {
    const before = context.getState('blocks');
    const after = { on: before.on.slice(), clear: before.clear.slice() };
    place(after, block, to);
    set(context, 'blocks', after);
  };
  const chooseMove = (context: Stacker): boolean => {
    const move = nextMove(context.getState('blocks').on, context.getState('blocks').clear, goal);
    if (move) context.move = move;
    return move !== null;
  };
  const take = action<Stacker>('take', [(c) => c.getState('blocks').clear[c.move[0]]], (c) =>
    placeInCopy(c, c.move[0], HAND),
  );
  const put = action<Stacker>('put', [(c) => c.getState('blocks').on[c.move[0]] === HAND], (c) =>
    placeInCopy(c, ...c.move),
  );
  const move = sequence('move', [take, put], [chooseMove]);
  const domain = new Domain({ name: 'blocks', tasks: [select('achieve', [move, action('done', [])]) as Compound] });
  const achieve = domain.Root.Children[0] as Compound;
  (achieve.Children[0] as Compound).addSubtask(achieve);
  const context = contextOf({ blocks: { on, clear } });
  return () => stepsPlanned(domain, context) - 1;
}
