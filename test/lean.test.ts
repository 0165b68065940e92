import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as full from 'taskwright';
import { loadScenario } from 'taskwright/files';
import * as lean from 'taskwright/lean';
import { describe, expect, test } from 'vitest';
import { FEATURES } from '../src/features/list';

const CASES = fileURLToPath(new URL('scenarios/cases', import.meta.url));
const wall = loadScenario(fileURLToPath(new URL('../examples/wall.yaml', import.meta.url)));

const exported = { ...lean };

function eventsOf(simulation) {
  const events = [];
  simulation.onAny((event) => events.push(event));
  simulation.run(simulation.time + 20_000);
  return events;
}

/** Adds each feature that an error asks for, as a user would. */
function withWhatItNeeds(setup, features) {
  try {
    return lean.createSimulation({ ...setup, features });
  } catch (error) {
    const feature = exported[/needs the "(\w+)" feature/.exec(error.message)?.[1]];
    if (!feature || features.includes(feature)) throw error;
    return withWhatItNeeds(setup, [...features, feature]);
  }
}

test('the core alone builds the wall', () => {
  const simulation = lean.createSimulation({ ...wall, features: [] });
  simulation.run();
  expect(simulation.report().elements.north.kind).toBe('wall');
});

test('every feature is exported under its name', () => {
  for (const feature of FEATURES) expect(exported[feature.name]).toBe(feature);
});

describe.each(readdirSync(CASES))('%s', (area) => {
  test.each(readdirSync(join(CASES, area)))('%s gives the same events with only the features that it needs', (file) => {
    const setup = loadScenario(join(CASES, area, file));
    const simulation = withWhatItNeeds(setup, [
      lean.batching,
      lean.replanning,
      lean.scarcity,
      lean.starvationGuard,
      lean.urgency,
    ]);
    expect(eventsOf(simulation)).toEqual(eventsOf(full.createSimulation(setup)));
  });
});

test.each([
  ['grid', ['close', 'map', 'open']],
  ['host', ['actions', 'complete', 'fail', 'progress']],
  ['orders', ['order']],
  ['resources', ['collected']],
  ['saves', ['fork', 'save', 'tune']],
  ['snapshots', ['patches', 'snapshot']],
])('only %s gives %j', (name, methods) => {
  const core = lean.createSimulation({ ...wall, features: [] });
  const simulation = lean.createSimulation({ ...wall, features: [exported[name]] });
  const added = Object.keys(simulation).filter((key) => !(key in core));
  expect(added.sort()).toEqual(methods);
});

const log = { items: { log: {} } };
const tree = { yields: { log: 1 }, time: 1 };
const sweep = { tasks: { sweep: { steps: [{ work: 1 }] } } };

test.each([
  ['needs', 'book.needs.hunger', { ...sweep, needs: { hunger: { lasts: 100, seek: 50, urgent: 10, task: 'sweep' } } }],
  ['spoilage', 'book.items.fish', { items: { fish: { spoils: { after: 5 } } } }],
  ['stores', 'book.elements.pile', { ...log, elements: { pile: { stores: ['log'] } } }],
  ['resources', 'book.resources.tree', { ...log, resources: { tree } }],
  ['proximity', 'book.resources.tree', { ...log, resources: { tree: { ...tree, collect: 'proximity' } } }],
  ['supply', 'book.resources.tree', { ...log, resources: { tree } }],
  [
    'supply',
    'book.tasks.fell',
    { ...log, tasks: { fell: { auto: true, steps: [{ work: 1 }], outcomes: [{ produce: 'log' }] } } },
  ],
  ['grid', 'world.map', {}, { world: { map: ['..'] } }],
  ['buildOrder', 'book.elements.wall', { elements: { wall: { solid: true } } }, { world: { map: ['..'] } }],
  ['orders', 'orders', sweep, { orders: [{ repeat: 'sweep', times: 1 }] }],
  ['host', 'host', {}, { host: { start() {} } }],
])('without %s, %s is refused', (name, path, book, rest) => {
  const features = FEATURES.filter((feature) => feature.name !== name);
  const create = () => lean.createSimulation({ book: lean.defineBook(book), ...rest, features });
  expect(create).toThrow(full.InputError);
  expect(create).toThrow(`${path}: needs the "${name}" feature`);
});

test.each([
  [undefined, 'features: must be a list'],
  [['needs'], 'features[0]: must be a feature'],
])('features of %j are refused', (features, message) => {
  expect(() => lean.createSimulation({ ...wall, features })).toThrow(message);
});

test('a tune that needs a missing feature is refused, and changes nothing', () => {
  const simulation = lean.createSimulation({ ...wall, features: [lean.saves] });
  const before = simulation.save();
  expect(() => simulation.tune({ items: { board: { spoils: { after: 5 } } } })).toThrow('needs the "spoilage" feature');
  expect(simulation.save()).toEqual(before);
});

test('a lean save opens with the same features, and with more', () => {
  const simulation = lean.createSimulation({ ...wall, features: [lean.saves] });
  simulation.run(100);
  const save = simulation.save();
  const rest = eventsOf(simulation);
  expect(eventsOf(lean.restoreSimulation(wall.book, save, { features: [] }))).toEqual(rest);
  expect(eventsOf(full.restoreSimulation(wall.book, save))).toEqual(rest);
});

test('a save asks only for the features that have state in it', () => {
  const book = lean.defineBook(sweep);
  const open = (setup) =>
    lean.restoreSimulation(book, full.createSimulation({ book, ...setup }).save(), { features: [] });
  expect(open({ jobs: [{ task: 'sweep' }] }).jobs()).toHaveLength(1);
  expect(() => open({ orders: [{ repeat: 'sweep', times: 2 }] })).toThrow('needs the "orders" feature');
});
