// Blocks world: tasks with parameters, methods worked out from the state, and recursion. No map or simulation.
import { createDomain, createRunner, planTask, type StepKind } from 'taskwright';

/** What each block stands on. */
type Layout = Record<string, string>;

interface Move {
  block: string;
  onto: string;
}

const TABLE = 'table';
const { action, compound } = createDomain<Layout>();

function isClear(layout: Layout, place: string): boolean {
  return place === TABLE || !Object.values(layout).includes(place);
}

/** Whether a block and all that is under it are where they belong. */
function isSettled(layout: Layout, goal: Layout, block: string): boolean {
  return block === TABLE || (layout[block] === goal[block] && isSettled(layout, goal, layout[block]));
}

const move = action<Move>('move', {
  when: ({ facts }, { block, onto }) => isClear(facts, block) && isClear(facts, onto),
  effect: ({ facts, set }, { block, onto }) => set(facts, block, onto),
});

const arrange: StepKind<Layout> = compound('arrange', ({ facts }, goal: Layout) => {
  const astray = Object.keys(goal).filter((block) => !isSettled(facts, goal, block));
  if (astray.length === 0) return [[]];
  const homeward = astray
    .filter((block) => isSettled(facts, goal, goal[block]))
    .map((block) => ({ block, onto: goal[block] }));
  const aside = astray.filter((block) => facts[block] !== TABLE).map((block) => ({ block, onto: TABLE }));
  // Each is a method. The search passes over those whose move cannot be made.
  return [...homeward, ...aside].map((first) => [move(first), arrange(goal)]);
});

/** Each tower from the bottom up. */
function draw(layout: Layout): string {
  const blocksOn = (place: string): string[] => Object.keys(layout).filter((block) => layout[block] === place);
  const tower = (base: string): string => base + blocksOn(base).map(tower).join('');
  return blocksOn(TABLE).map(tower).join(' ');
}

const layout: Layout = { A: TABLE, B: TABLE, C: 'A', D: 'B', E: 'D' };
const goal: Layout = { A: 'B', B: 'C', C: TABLE, D: 'E', E: TABLE };
console.log(`From ${draw(layout)} to ${draw(goal)}, each tower from the bottom up.`);

const result = planTask(arrange(goal), layout);
console.log(result.ok ? `The plan has ${result.plan.length} moves.` : result.reason.message);

// Planning left the layout as it was. A runner carries the moves out, one a tick.
const runner = createRunner(arrange(goal), layout);
for (const { args } of result.ok ? result.plan : []) {
  const { block, onto } = args as Move;
  runner.tick();
  console.log(`${block} onto ${onto.padEnd(TABLE.length)}  ${draw(layout)}`);
}
