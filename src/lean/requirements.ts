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
  const first = <Entry>(
    section: string,
    entries: ReadonlyMap<string, Entry>,
    uses: (entry: Entry) => unknown,
  ): Path | undefined => {
    for (const [name, entry] of entries) if (uses(entry)) return ['book', section, name];
    return undefined;
  };
  need(world, 'needs', first('needs', book.needs, Boolean));
  need(
    world,
    'spoilage',
    first('items', book.items, ({ spoils }) => spoils),
  );
  need(
    world,
    'stores',
    first('elements', book.elements, ({ stores }) => stores.size),
  );
  need(world, 'resources', first('resources', book.resources, Boolean));
  need(
    world,
    'proximity',
    first('resources', book.resources, ({ proximity }) => proximity),
  );
  const makers = new Set(book.makers.flat());
  need(
    world,
    'supply',
    first('tasks', book.tasks, (task) => makers.has(task)),
  );
  need(
    world,
    'supply',
    first('resources', book.resources, ({ harvest }) => makers.has(harvest)),
  );
  // Without it, agents would wall each other in.
  need(world, 'buildOrder', foundation.grid && first('elements', book.elements, ({ solid }) => solid));
  need(world, 'buildOrder', hooks.vetoBuild && ['vetoBuild']);
  need(world, 'host', hooks.host && ['host']);
}

function need(world: World, name: FeatureName, neededAt: Path | false | undefined): void {
  if (neededAt && !featuresOf(world).some((feature) => feature.name === name)) lacks(name, neededAt);
}

function lacks(name: FeatureName, neededAt: Path): never {
  return reject(neededAt, `needs the "${name}" feature: import it from taskwright/lean and add it to features`);
}
