import type { StepKind } from '../../src/model/steps';
import { library } from '../library';
import { confirm, medianRates, medians, timed } from '../measure';
import { htnAiBlocks, htnAiWall } from '../peers/htn-ai';
import { mahlerBlocks } from '../peers/mahler';
import type { Row } from '../table';
import { type Blocks, type BlocksProblem, blocksProblem, HAND, type Move, nextMove } from '../workloads/blocks';
import { type Town, wallBook } from '../workloads/colony';
import { wallWorld } from '../workloads/wall';

const ROUNDS = 7;
const WALL_WORK_SECONDS = 25;
const HTN_AI_WALL_STEPS = 26;

/** Plans once and gives the plan's seconds of work. */
function planWalls(world: Town): () => number {
  const sim = library.createSimulation({ book: library.defineBook(wallBook), world });
  let turn = 0;
  return () => {
    const result = sim.plan({ task: 'build-wall', target: world.sites[turn++ % world.sites.length].id, agent: 'ada' });
    if (!result.ok) throw new Error(result.reason.message);
    return result.plan.work;
  };
}

export function* wallRace(stacks: number, least: number): Iterable<Row> {
  const world = wallWorld(stacks);
  const ours = planWalls(world);
  const peer = htnAiWall(world);
  for (const { id } of world.sites) {
    confirm(`the work planned for ${id}`, ours(), WALL_WORK_SECONDS);
    confirm(`htn-ai's steps for ${id}`, peer(), HTN_AI_WALL_STEPS);
  }
  const [figure, theirs] = medianRates(ROUNDS, ours, peer);
  yield {
    work: `Wall, ${stacks.toLocaleString('en')} stacks`,
    unit: 'plans/s',
    figure,
    against: ['htn-ai', theirs],
    target: { least },
  };
}

/** Plans once and counts the steps. */
function planBlocks({ on, clear, goal }: BlocksProblem): () => number {
  const domain = library.createDomain<Blocks>();
  const take = domain.action<number>('take', {
    when: ({ facts }, block) => facts.clear[block],
    effect(situation, block) {
      const { on, clear } = situation.facts;
      if (on[block] >= 0) situation.set(clear, on[block], true);
      situation.set(on, block, HAND);
      situation.set(clear, block, false);
    },
  });
  const put = domain.action<Move>('put', {
    when: ({ facts }, [block]) => facts.on[block] === HAND,
    effect(situation, [block, to]) {
      const { on, clear } = situation.facts;
      if (to >= 0) situation.set(clear, to, false);
      situation.set(on, block, to);
      situation.set(clear, block, true);
    },
  });
  const achieve: StepKind = domain.compound('achieve', ({ facts }) => {
    const move = nextMove(facts.on, facts.clear, goal);
    return move ? [[take(move[0]), put(move), achieve()]] : [[]];
  });
  const start = { on: [...on], clear: [...clear] };
  return () => {
    const result = library.planTask(achieve(), start);
    if (!result.ok) throw new Error(result.reason.message);
    return result.plan.length;
  };
}

export function* blocksRace(count: number): Iterable<Row> {
  const problem = blocksProblem(count);
  const [ours, htnAi, mahler] = [planBlocks, htnAiBlocks, mahlerBlocks].map((planner) => planner(problem));
  const steps = htnAi();
  confirm("the plan's length", ours(), steps);
  confirm("the length of mahler's plan", mahler(), steps);
  // One of mahler's plans can outlast a whole batch of the others'.
  const [figure, first] = medianRates(ROUNDS, ours, htnAi);
  const [second] = medians(ROUNDS, () => 1000 / timed(mahler).milliseconds);
  confirm("the last plan's length", ours(), steps);
  const row = { work: `Blocks world, ${count} blocks`, unit: 'plans/s', figure };
  yield { ...row, against: ['htn-ai', first], target: { least: 2 } };
  yield { ...row, against: ['mahler', second] };
}
