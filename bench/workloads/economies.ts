import type { SetupDefinition } from '../../src/book/read/setup';
import type { BookDefinition, StepDefinition, TaskDefinition } from '../../src/model/definitions';
import { seeded } from './seeded';

// Books with the shapes and sizes of real games' recipes.

type Counts = Record<string, number>;
type Setup = Omit<SetupDefinition, 'book'>;

export interface Economy {
  readonly book: BookDefinition;
  readonly setup: Setup;
  readonly goals: readonly [item: string, quantity: number][];
}

function dice(seed: number): {
  between(min: number, max: number): number;
  among<Value>(list: readonly Value[]): Value;
} {
  const random = seeded(seed);
  const between = (min: number, max: number): number => min + Math.floor(random() * (max - min + 1));
  return { between, among: (list) => list[between(0, list.length - 1)] };
}

function names(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
}

function uses(counts: Counts): StepDefinition[] {
  return Object.entries(counts).map(([has, quantity]) => ({ has, quantity }));
}

function maker(steps: readonly StepDefinition[], work: number, products: Counts): TaskDefinition {
  const outcomes = Object.entries(products).map(([produce, quantity]) => ({ produce, quantity }));
  return { auto: true, steps: [...steps, { work }], outcomes };
}

function table<Entry>(keys: readonly string[], entry: (key: string) => Entry): Record<string, Entry> {
  return Object.fromEntries(keys.map((key) => [key, entry(key)]));
}

/** A survival game: 2,500 recipes, with tool qualities, long lists of alternatives, by-products and cycles. */
export function crafting(seed: number): Economy {
  const { between, among } = dice(seed);
  const [raw, made, qualities] = [names('raw', 900), names('made', 2300), names('quality', 40)];
  const all = [...raw, ...made];
  // Common parts are asked for far more often, and a few inputs are made later than what they go into.
  const inputFor = (index: number): string =>
    between(0, 1) === 0
      ? raw[between(0, between(0, raw.length - 1))]
      : made[between(0, between(0, index + 20)) % made.length];
  const recipeFor = (product: string): TaskDefinition => {
    const index = made.indexOf(product);
    const some = (most: number, step: () => StepDefinition): StepDefinition[] =>
      Array.from({ length: between(0, most) }, step);
    const material = (): StepDefinition => ({ has: inputFor(index), quantity: between(1, 6) });
    const steps = [
      ...some(3, () => ({ hasTool: among(qualities), level: between(1, 2) })),
      ...some(1, () => ({ oneOf: [0, 1, 2].map(() => ({ hasTool: inputFor(index) })) })),
      ...some(2, material),
      ...some(3, () => ({ oneOf: [material(), material(), ...some(10, material)] })),
    ];
    const byProduct = between(0, 15) === 0 ? { [inputFor(index)]: 1 } : {};
    return maker(steps, 60 * between(1, 60), { ...byProduct, [product]: between(0, 4) === 0 ? between(2, 20) : 1 });
  };
  const items = table(all, () => (between(0, 3) === 0 ? { provides: { [among(qualities)]: between(1, 3) } } : {}));
  const stacks = raw.filter(() => between(0, 2) === 0).map((item) => ({ item, quantity: 1e6, at: [0, 0] as const }));
  return {
    book: { items, tasks: table(names('make', 2500), (name) => recipeFor(made[Number(name.slice(5)) % made.length])) },
    setup: { world: { agents: [{ at: [0, 0] }], stacks } },
    goals: Array.from({ length: 200 }, () => [among(made), 1]),
  };
}

/** A factory game: 200 recipes in tiers over endless ores, and a refinery whose three products are cracked into each other. */
export function factory(seed: number, agents = 1): Economy {
  const { between, among } = dice(seed);
  const [ores, oils, parts] = [names('ore', 5), ['heavy', 'light', 'gas'], names('part', 190)];
  const atPlant = (inputs: Counts, work: number, products: Counts): TaskDefinition =>
    maker([{ hasFacility: 'plant' }, ...uses(inputs)], work, products);
  const inputFor = (index: number): [string, number] => {
    if (between(0, 7) === 0) return [among(oils), 10 * between(1, 3)];
    return [index < 10 ? among(ores) : parts[between(0, between(0, index - 1))], between(1, 5)];
  };
  const recipeFor = (part: string): TaskDefinition => {
    const inputs = Array.from({ length: between(1, 4) }, () => inputFor(parts.indexOf(part)));
    return atPlant(Object.fromEntries(inputs), between(1, 20) / 2, { [part]: between(0, 5) === 0 ? 2 : 1 });
  };
  const veins = [...ores, 'crude'];
  return {
    book: {
      items: table([...veins, ...oils, ...parts], () => ({})),
      elements: { plant: { slots: 20 } },
      resources: Object.fromEntries(
        veins.map((ore) => [`${ore}-vein`, { yields: { [ore]: ore === 'crude' ? 10 : 1 }, time: 1, slots: 20 }]),
      ),
      tasks: {
        ...Object.fromEntries(parts.map((part) => [`make-${part}`, recipeFor(part)])),
        distil: atPlant({ crude: 100 }, 5, { gas: 45 }),
        refine: atPlant({ crude: 100 }, 5, { heavy: 25, light: 45, gas: 55 }),
        'crack-heavy': atPlant({ heavy: 40 }, 2, { light: 30 }),
        'crack-light': atPlant({ light: 30 }, 2, { gas: 20 }),
        liquefy: atPlant({ [ores[0]]: 10, heavy: 25 }, 5, { heavy: 90, light: 20, gas: 10 }),
      },
    },
    setup: {
      settings: { handling: 0 },
      world: {
        agents: Array.from({ length: agents }, () => ({ at: [0, 0] })),
        elements: [{ kind: 'plant', at: [0, 0] }],
        nodes: veins.map((ore) => ({ kind: `${ore}-vein`, at: [0, 0] })),
      },
    },
    goals: parts.map((part, index) => [part, index % 2 === 0 ? 1 : 100]),
  };
}

/** A settlers game: 40 wares with an order for each, 30 agents, and tools that are made from the wares that they make. */
export function township(seed: number): Economy {
  const { between, among } = dice(seed);
  const [wares, tools] = [names('ware', 30), names('tool', 10)];
  const all = [...wares, ...tools];
  const spot = (): [number, number] => [between(-20, 20), between(-20, 20)];
  const recipeFor = (product: string): TaskDefinition => {
    const earlier = wares.slice(0, Math.min(18, all.indexOf(product)));
    const inputs = earlier.length < 6 ? [] : [among(earlier), among(earlier)];
    const steps = [{ hasFacility: `${product}-shop` }, { hasTool: among(tools) }, ...uses(table(inputs, () => 1))];
    return maker(steps, between(30, 80), { [product]: between(1, 2) });
  };
  const shops = all.map((ware) => `${ware}-shop`);
  return {
    book: {
      items: table(all, () => ({})),
      elements: { ...table(shops, () => ({})), warehouse: { stores: all } },
      tasks: table(names('make', 55), (name) => recipeFor(all[Number(name.slice(5)) % all.length])),
    },
    setup: {
      world: {
        agents: Array.from({ length: 30 }, () => ({ at: [0, 0] })),
        elements: [{ kind: 'warehouse', at: [0, 0] }, ...shops.map((kind) => ({ kind, at: spot() }))],
        stacks: tools.map((item) => ({ item, quantity: 2, at: [0, 0] })),
      },
      orders: all.map((keep) => ({ keep, quantity: tools.includes(keep) ? 3 : 12 })),
    },
    goals: wares.map((ware) => [ware, 12]),
  };
}
