import { Document, isCollection, visit } from 'yaml';
import type { Outcome, Step } from '../model/steps';
import type { Scenario } from './scenario';

/** A ready-made step or outcome is written as its kind's name, as a file would have it. */
function named(_key: unknown, value: unknown): unknown {
  const { activity, effect, params } = (value ?? {}) as Partial<Step & Outcome>;
  const name =
    typeof activity?.plan === 'function' ? activity.name : typeof effect?.apply === 'function' && effect.name;
  return name ? { [name]: params ?? null } : value;
}

/** A scenario as YAML that stands alone, with its book in it. */
export function formatScenario({ book, ...rest }: Scenario): string {
  const document = new Document({ ...book.source, ...rest }, named, { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    // Each entry of a section or a list goes on one line.
    const keys = path.filter(isCollection).length;
    const isEntry = keys >= 3 || (keys === 2 && !String((path[2] as { key?: unknown }).key).match(/^(world|tasks)$/));
    if (isCollection(node) && isEntry) node.flow = true;
  });
  return document.toString({ lineWidth: 0 });
}
