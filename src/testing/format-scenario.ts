import { Document, isCollection, isPair, visit } from 'yaml';
import type { Outcome, Step } from '../model/steps';
import type { Scenario } from './scenario';

/** A ready-made step or outcome is written as its kind's name, as a file would have it. */
function named(_key: unknown, value: unknown): unknown {
  const { activity, effect, params } = (value ?? {}) as Partial<Step & Outcome>;
  const name =
    typeof activity?.plan === 'function' ? activity.name : typeof effect?.describe === 'function' && effect.name;
  return name ? { [name]: params ?? null } : value;
}

/** Whether what lies there goes on one line: an entry of a section or a list, or a part of a task. */
function isEntry(path: readonly unknown[]): boolean {
  const section = String(path.find(isPair)?.key);
  return path.filter(isCollection).length >= (section === 'world' || section === 'tasks' ? 3 : 2);
}

/** A scenario as YAML that stands alone, with its book in it. */
export function formatScenario({ book, ...rest }: Scenario): string {
  const document = new Document({ ...book.source, ...rest }, named, { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    if (isCollection(node) && isEntry(path)) node.flow = true;
  });
  return document.toString({ lineWidth: 0 });
}
