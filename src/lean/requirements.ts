import { type Path, reject } from '../model/input-error';
import { type Feature, featuresOf } from '../simulation/feature';
import type { World } from '../world/world';
import type { FeatureName } from './types';

/** The features given, with one more that refuses whatever would need another. */
export function checkedFeatures(given: readonly { readonly name: string }[]): Feature[] {
  if (!Array.isArray(given)) reject(['features'], 'must be a list of features, which may be empty');
  for (const [index, feature] of given.entries())
    if (typeof feature?.name !== 'string') reject(['features', index], 'must be a feature from taskwright/lean');
  const hasGrid = given.some(({ name }) => name === 'grid');
  const requirements: Feature = {
    name: 'requirements',
    newGrid: hasGrid ? undefined : (): never => lacks('grid', ['world', 'map']),
    prepare: checkBookAndHooks,
    setUp: ({ world }, { orders }) => need(world, 'orders', orders.length > 0 && ['orders']),
  };
  return [...new Set(given), requirements];
}

function checkBookAndHooks(world: World): void {
  const { book, hooks, foundation } = world;
  const makers = new Set(book.makers.flat());
  const needIf = <Entry>(
    name: FeatureName,
    section: string,
    entries: ReadonlyMap<string, Entry>,
    uses: (entry: Entry) => unknown,
  ): void => {
    for (const [key, entry] of entries) if (uses(entry)) need(world, name, ['book', section, key]);
  };
  needIf('needs', 'needs', book.needs, Boolean);
  needIf('spoilage', 'items', book.items, ({ spoils }) => spoils);
  needIf('stores', 'elements', book.elements, ({ stores }) => stores.size);
  needIf('resources', 'resources', book.resources, Boolean);
  needIf('proximity', 'resources', book.resources, ({ proximity }) => proximity);
  needIf('supply', 'tasks', book.tasks, (task) => makers.has(task));
  needIf('supply', 'resources', book.resources, ({ harvest }) => makers.has(harvest));
  // Without it, agents would wall each other in.
  if (foundation.grid) needIf('buildOrder', 'elements', book.elements, ({ solid }) => solid);
  need(world, 'buildOrder', hooks.vetoBuild && ['vetoBuild']);
  need(world, 'host', hooks.host && ['host']);
}

function need(world: World, name: FeatureName, neededAt: Path | false | undefined): void {
  if (neededAt && !featuresOf(world).some((feature) => feature.name === name)) lacks(name, neededAt);
}

function lacks(name: FeatureName, neededAt: Path): never {
  return reject(neededAt, `needs the "${name}" feature: import it from taskwright/lean and add it to features`);
}
