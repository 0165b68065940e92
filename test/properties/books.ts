import fc from 'fast-check';
import { defineBook } from 'taskwright';
import { arbitraryScenario } from 'taskwright/testing';
import { Dice, lean, rolls, rollsForEach, tableOf } from '../../src/testing/arbitraries/dice';

const ITEMS = ['log', 'board', 'nail', 'axe', 'saw'];
const REQUESTS = [...ITEMS, 'log', 'board', 'blade'];
const MODIFIERS = ['wet', 'dry', 'lit'];
const FACILITIES = ['bench', 'oven'];

/** Books differ in temper: some use few items, so that jobs contend, and some use the rare options far more often. */
class BookDice extends Dice {
  constructor(
    rolls,
    readonly temper,
  ) {
    super(rolls);
  }

  chance(percent) {
    return super.chance(Math.min(Math.max(percent, 60), percent * this.temper.boldness));
  }

  item() {
    return this.pick(this.temper.names.filter((name) => name !== 'blade'));
  }

  request() {
    return this.pick(this.temper.names);
  }
}

const TEMPERS = fc.record({
  boldness: fc.constantFrom(1, 1, 3),
  names: fc.constantFrom(['log'], ['axe', 'saw', 'blade'], ['log', 'nail'], REQUESTS, REQUESTS),
});

function item(dice, name, features) {
  return lean({
    weight: dice.maybe(50, () => dice.pick([2, 3, 0.5, 0])),
    stack: dice.maybe(20, () => dice.between(1, 5)),
    carry: dice.maybe(20, () => dice.between(1, 4)),
    provides: name === 'axe' || name === 'saw' ? { blade: dice.between(1, 2) } : undefined,
    spoils: dice.maybe(features.spoilage ? 12 : 0, () =>
      lean({ after: dice.between(5, 90), into: dice.maybe(name === 'nail' ? 0 : 50, () => 'nail') }),
    ),
  });
}

function prerequisite(dice) {
  const level = dice.maybe(12, () => 2);
  const has = () => ({
    has: dice.request(),
    quantity: dice.between(1, 4),
    level,
    where: dice.maybe(15, () => 'agent'),
    consume: dice.maybe(10, () => false),
  });
  const tool = () => ({ hasTool: dice.pick(['axe', 'saw', 'blade', 'blade', 'log']), level });
  const facility = () => ({
    hasFacility: dice.pick(FACILITIES),
    level,
    within: dice.maybe(15, () => 6),
    modifiers: dice.maybe(12, () => ({ lit: dice.chance(50) })),
  });
  const skill = () => ({ hasSkill: 'craft', level });
  const modifier = () => ({
    hasModifier: dice.pick(MODIFIERS),
    is: dice.chance(30),
    on: dice.maybe(20, () => 'agent'),
  });
  return lean(dice.pick([has, has, has, has, tool, tool, facility, skill, modifier])());
}

function product(dice) {
  return lean({
    produce: dice.item(),
    quantity: dice.between(1, 3),
    level: dice.maybe(10, () => 2),
    chance: dice.maybe(10, () => 0.5),
    into: dice.maybe(20, () => 'agent'),
  });
}

function outcome(dice) {
  return dice.pick([
    () => ({ visualUpdate: dice.pick(['begun', 'done']) }),
    () => product(dice),
    () =>
      lean({
        addModifier: dice.pick(MODIFIERS),
        on: dice.maybe(20, () => 'agent'),
        for: dice.maybe(30, () => dice.between(1, 20)),
      }),
    () => ({ removeModifier: dice.pick(MODIFIERS) }),
  ])();
}

const several = (count, make) => Array.from({ length: count }, make);

function stage(dice) {
  const steps = several(dice.between(0, 3), () => prerequisite(dice));
  if (!dice.chance(8)) steps.push({ work: dice.between(0, 10) });
  if (dice.chance(steps.some((step) => 'hasFacility' in step) ? 40 : 12)) {
    const holds = steps.some((step) => 'hasFacility' in step) && dice.chance(60);
    steps.push(lean({ wait: dice.between(1, 15), hold: holds ? 'facility' : undefined }));
  }
  return steps;
}

function part(dice, earlier) {
  const inPlace = () => lean({ steps: stage(dice), outcomes: several(dice.between(0, 2), () => outcome(dice)) });
  const nonEmpty = () => ({ steps: [], ...inPlace() });
  return dice.pick([
    () => stage(dice),
    () => stage(dice),
    () => [nonEmpty()],
    () => [lean({ oneOf: [nonEmpty(), nonEmpty()], choose: dice.maybe(30, () => 'cheapest') })],
    () => (earlier.length > 0 ? [{ do: dice.pick(earlier) }] : stage(dice)),
  ])();
}

function task(dice, earlier, features) {
  const auto = dice.maybe(features.supply ? 30 : 0, () => true);
  const ending = auto
    ? () => [{ produce: dice.item(), quantity: dice.between(1, 3) }]
    : dice.pick([
        () => [],
        () => [outcome(dice)],
        () => [{ build: 'wall' }],
        () => [outcome(dice), { build: dice.pick(['wall', 'shelf', ...FACILITIES]) }],
        () => (dice.chance(40) ? [{ destroy: 'target' }] : [product(dice)]),
      ]);
  const steps = several(auto ? 1 : dice.between(1, 3), () => (auto ? stage(dice) : part(dice, earlier))).flat();
  // Every task takes time, so that a standing order for it is no loop in one moment.
  if (!steps.some((step) => step.work > 0)) steps.push({ work: 1 });
  return lean({ steps, outcomes: ending(), auto, type: dice.maybe(40, () => dice.pick(['building', 'crafting'])) });
}

function resource(dice) {
  const proximity = dice.chance(25);
  return lean({
    yields: { [dice.item()]: dice.between(1, 3) },
    time: proximity ? undefined : dice.between(1, 6),
    stock: dice.maybe(70, () => dice.between(1, 3)),
    lifetime: dice.maybe(15, () => dice.between(10, 90)),
    slots: dice.maybe(20, () => 2),
    requires: dice.maybe(30, () => [dice.pick([{ hasTool: 'blade' }, { has: 'nail' }, { hasSkill: 'craft' }])]),
    auto: dice.maybe(10, () => false),
    collect: proximity ? 'proximity' : undefined,
    radius: proximity ? dice.between(1, 2) : undefined,
    respawn: dice.maybe(20, () => ({ after: dice.between(5, 40), distance: dice.between(0, 2) })),
  });
}

const EVERYTHING = { supply: true, needs: true, stores: true, spoilage: true };

/** Small books that use every section and step. `features` turns the larger ones off. */
export function arbitraryBook(features = {}) {
  const on = { ...EVERYTHING, ...features };
  return fc.tuple(rollsForEach(1, 4, 120), rolls(100), TEMPERS).map(([taskRolls, rest, temper]) => {
    const dice = new BookDice(rest, temper);
    const tasks = {};
    for (const [index, each] of taskRolls.entries())
      tasks[`task-${index}`] = task(new BookDice(each, temper), Object.keys(tasks), on);
    const hungry = on.needs && dice.chance(30);
    if (hungry) {
      tasks.eat = dice.chance(50)
        ? { steps: [{ has: 'nail', where: 'agent' }, { work: 2 }], outcomes: [{ satisfy: 'food', amount: 80 }] }
        : { steps: [{ work: 8, restores: { food: 90 } }] };
    }
    return defineBook(
      lean({
        items: tableOf(ITEMS, (name) => item(dice, name, on)),
        skills: { craft: lean({ levels: dice.maybe(50, () => [30, 120]), speedPerLevel: dice.maybe(30, () => 0.5) }) },
        modifiers: { wet: lean({ lasts: dice.between(2, 30), then: dice.maybe(40, () => 'dry') }), dry: {}, lit: {} },
        elements: {
          wall: { solid: true },
          bench: { slots: dice.between(1, 2) },
          oven: { solid: dice.chance(30) },
          shelf: lean({
            stores: on.stores ? [dice.request(), ...dice.some(REQUESTS, 2)] : [],
            capacity: dice.maybe(60, () => dice.between(1, 8)),
          }),
        },
        resources: on.supply ? tableOf(['tree', 'rock'].slice(0, dice.between(0, 2)), () => resource(dice)) : {},
        needs: hungry
          ? {
              food: {
                lasts: dice.between(60, 200),
                seek: 40,
                urgent: 15,
                task: 'eat',
                fatal: dice.chance(40),
                whileWorking: dice.chance(20),
              },
            }
          : {},
        tasks,
      }),
    );
  });
}

function bake(dice) {
  const at = () => ({ hasFacility: dice.pick(['oven', 'oven', 'bench']) });
  const trade = () => dice.some([{ hasSkill: 'baking' }, { hasSkill: 'milling' }, { hasTool: 'peel' }], 1);
  const after = dice.pick([[at(), ...trade(), { work: 3 }], [at(), { has: 'flour' }, { work: 2 }], [{ work: 2 }], []]);
  return [at(), ...trade(), { has: 'flour' }, { work: 3 }, { wait: dice.between(2, 15), hold: 'facility' }, ...after];
}

/** Books in which jobs hold facilities through waits, and what one agent needs only a colleague may be able to make. */
export function arbitraryKitchen() {
  return rolls(60).map((each) => {
    const dice = new Dice(each);
    const type = () => dice.pick([undefined, 'cooking', 'farming']);
    const maker = (steps, produce) =>
      lean({ auto: true, type: type(), steps, outcomes: [{ produce, quantity: dice.between(1, 2) }] });
    const mill = [
      ...dice.some([{ hasSkill: 'milling' }, { hasFacility: 'bench' }, { hasFacility: 'oven' }], 2),
      { has: 'grain' },
    ];
    return defineBook({
      items: { grain: {}, flour: {}, bread: {}, peel: {} },
      skills: { baking: {}, milling: {} },
      elements: { oven: {}, bench: {}, larder: { stores: ['bread', 'flour'] } },
      resources: { field: { yields: { grain: 2 }, time: 4 } },
      needs: { food: { lasts: dice.between(150, 400), seek: 50, urgent: 25, task: 'eat', fatal: true } },
      tasks: {
        feast: lean({ type: type(), steps: [{ has: 'bread', quantity: dice.between(1, 3) }, { work: 5 }] }),
        roast: lean({ type: type(), steps: bake(dice) }),
        bake: maker(bake(dice), 'bread'),
        mill: maker([...mill, { work: 4 }], 'flour'),
        eat: { steps: [{ has: 'bread', where: 'agent' }, { work: 2 }], outcomes: [{ satisfy: 'food' }] },
      },
    });
  });
}

/** Scenarios on random books. */
export function anyScenario(options = {}, features = {}) {
  return arbitraryBook(features).chain((book) => arbitraryScenario(book, options));
}
