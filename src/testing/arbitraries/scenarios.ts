import fc from 'fast-check';
import { readDuration } from '../../book';
import type { Book } from '../../model/book';
import type { Hooks } from '../../model/hooks';
import type { JobDefinition, SettingsDefinition, WorldDefinition } from '../../model/world-definitions';
import { traitsOf } from '../../tasks/traits';
import { withoutRefusals } from '../play';
import type { Scenario } from '../scenario';
import { lastScriptTime } from '../script';
import { Cast, LISTS, type List } from './cast';
import { ALL_COMMANDS, type CommandName, newScript } from './commands';
import { Dice, lean, rolls, rollsForEach } from './dice';
import { newMember, wantedBy } from './entities';
import { newJob, newOrder } from './jobs';

/** The most of each that a scenario has. */
export type Sizes = { readonly [Of in List | 'jobs' | 'orders' | 'script']?: number };

export interface ArbitraryOptions {
  readonly most?: Sizes;
  /** The commands that scripts are made of. By default, all. */
  readonly commands?: readonly CommandName[];
  /** Whether worlds have a map. By default, some do. */
  readonly map?: boolean;
  /** Whether there are places, factions, owners and forbidden things. By default, in some worlds. */
  readonly divided?: boolean;
  /** These replace the ones that are drawn. */
  readonly settings?: SettingsDefinition;
  /** A scenario to take the `facts`, and the agents' and things' `data`, from. */
  readonly like?: Pick<Scenario, 'facts' | 'world'>;
  /** The hooks that the scenario will be run with, where they bear on which commands are refused. */
  readonly hooks?: Hooks;
}

const MOST: Required<Sizes> = {
  agents: 3,
  stacks: 10,
  sites: 3,
  elements: 4,
  nodes: 3,
  jobs: 6,
  orders: 2,
  script: 10,
};
const [MAP_WIDTH, MAP_HEIGHT, MOST_WALLS] = [8, 6, 14];

function newMap(dice: Dice): string[] {
  const rows = Array.from({ length: MAP_HEIGHT }, () => [...'.'.repeat(MAP_WIDTH)]);
  for (let walls = dice.between(0, MOST_WALLS); walls > 0; walls--)
    rows[dice.between(0, MAP_HEIGHT - 1)][dice.between(0, MAP_WIDTH - 1)] = dice.chance(15) ? '3' : '#';
  return rows.map((row) => row.join(''));
}

function newSettings(dice: Dice): SettingsDefinition {
  return {
    policy: dice.maybe(50, () => dice.pick(['nearest', 'weighted'])),
    handling: dice.maybe(30, () => dice.pick([0, 2.5])),
    seed: dice.maybe(30, () => dice.between(1, 99)),
    planningBudget: dice.maybe(15, () => dice.pick([200, 20, 5])),
  };
}

/** Long enough for every job to be done by one agent, several times over. */
function endOf({ book, tasks }: Cast, scenario: Scenario): number {
  const work = tasks.flatMap((name) => book.tasks.get(name) ?? []).map((task) => traitsOf([], task).work + 60);
  return Math.ceil(lastScriptTime(scenario) + 2 * work.reduce((total, seconds) => total + seconds, 60));
}

/** Scenarios whose scripts may still have commands that will be refused, which takes a run to find out. */
export function draftScenario(book: Book, options: ArbitraryOptions): fc.Arbitrary<Scenario> {
  const { commands = ALL_COMMANDS, like } = options;
  const most = { ...MOST, ...options.most };
  const each = (of: keyof Sizes, least = 0): fc.Arbitrary<number[][]> =>
    rollsForEach(Math.min(least, most[of]), most[of], of === 'script' || of === 'agents' ? 40 : undefined);
  const drawn = fc.record({
    script: each('script'),
    orders: each('orders'),
    jobs: each('jobs', 1),
    nodes: each('nodes'),
    elements: each('elements'),
    sites: each('sites'),
    stacks: each('stacks'),
    agents: each('agents', 1),
    map: rolls(2 + 3 * MOST_WALLS),
    settings: rolls(10),
  });
  return drawn.map((all) => {
    const [mapDice, settingsDice] = [new Dice(all.map), new Dice(all.settings)];
    const map = (options.map ?? mapDice.chance(40)) ? newMap(mapDice) : undefined;
    const cast = new Cast({ book, world: { map } }, like?.world);
    cast.divided = options.divided ?? settingsDice.chance(30);
    const jobDice = all.jobs.map((each) => new Dice(each));
    const tasks = jobDice.map((dice) => dice.pick(book.tasks.keys()));
    cast.tasks = tasks.flatMap((task) => task ?? []);
    const wanted = wantedBy(cast, cast.tasks);
    const members = LISTS.map((list) => [
      list,
      all[list].flatMap((each) => newMember(cast, new Dice(each), list, wanted)),
    ]);
    const scenario: Scenario = lean({
      book,
      world: lean({ map, ...Object.fromEntries(members) }),
      jobs: jobDice.flatMap((dice, index) => newJob(cast, dice, tasks[index]) ?? []),
      orders: all.orders.flatMap(
        (each) => new Dice(each).maybe(50, () => newOrder(cast, new Dice(each.slice(1)))) ?? [],
      ),
      settings: lean({ ...newSettings(settingsDice), ...options.settings }),
      facts: like?.facts,
      script: newScript(cast, all.script, commands),
    });
    return { ...scenario, until: endOf(cast, scenario) };
  });
}

/** Whole scenarios for a book: a world, jobs, orders, settings, and a script in which no command is refused. */
export function arbitraryScenario(book: Book, options: ArbitraryOptions = {}): fc.Arbitrary<Scenario> {
  return draftScenario(book, options).map((scenario) => withoutRefusals(scenario, options.hooks));
}

/** Worlds stocked for some of a book's tasks. */
export function arbitraryWorld(book: Book, options: ArbitraryOptions = {}): fc.Arbitrary<WorldDefinition> {
  const most = { ...options.most, orders: 0, script: 0 };
  return arbitraryScenario(book, { ...options, most }).map(({ world }) => world ?? {});
}

/** Lists of jobs for a world. */
export function arbitraryJobs(
  book: Book,
  world: WorldDefinition,
  options: ArbitraryOptions = {},
): fc.Arbitrary<JobDefinition[]> {
  return rollsForEach(0, options.most?.jobs ?? MOST.jobs).map((all) => {
    const cast = new Cast({ book, world });
    cast.divided = options.divided ?? false;
    return all.map((each) => new Dice(each)).flatMap((dice) => newJob(cast, dice, dice.pick(cast.tasks)) ?? []);
  });
}

/** Like `draftScenario`, it may have commands that will be refused. */
export function draftDisturbance(scenario: Scenario, options: ArbitraryOptions): fc.Arbitrary<Scenario> {
  const { commands = ALL_COMMANDS, most, divided = true } = options;
  const { expect, ...calm } = scenario;
  const own = (scenario.script ?? [])
    .map(({ expect, ...entry }) => entry)
    .filter((entry) => Object.keys(entry).length > 1);
  return rollsForEach(0, most?.script ?? MOST.script, 40).map((all) => {
    const cast = new Cast(scenario);
    cast.divided = divided;
    const disturbed = { ...calm, script: [...own, ...newScript(cast, all, commands)] };
    const end = endOf(cast, disturbed);
    return { ...disturbed, until: Math.max(end, readDuration(calm.until ?? 0, ['until'])) };
  });
}

/** A scenario with random commands added to its script. What it expects no longer holds, and is left out. */
export function arbitraryDisturbance(scenario: Scenario, options: ArbitraryOptions = {}): fc.Arbitrary<Scenario> {
  return draftDisturbance(scenario, options).map((disturbed) => withoutRefusals(disturbed, options.hooks));
}
