import type { NameOf } from '../book/shape';
import type { Path } from '../model/input-error';
import type { Kind } from '../model/steps';
import { getOwn } from './data';
import type { Document } from './document';
import { type FileMistake, formatPlace } from './file-error';
import { type Declaration, Names } from './names';
import { type NameUse, type TidyOptions, tidy } from './tidy';

const UNDECLARED: readonly NameUse['of'][] = ['type', 'place', 'faction', 'text'];

/** XML has no other way to name an item, so two such files may both have a good, if they agree on it. */
function isSharedGood(first: Declaration, second: Declaration): boolean {
  const [a, b] = [first, second].map(({ document, path, name }) => {
    const item = document.format === 'xml' && path[0] === 'items' && getOwn(document.data.items, name);
    return Number(getOwn(item, 'carry'));
  });
  return a === b;
}

function clash(first: Declaration, second: Declaration): string | undefined {
  if (isSharedGood(first, second)) return undefined;
  const other = formatPlace(first.document.placeOf(first.path, first.inKey));
  if (first.name === second.name) {
    return `${second.inKey ? `"${second.name}" is defined twice` : `duplicate id "${second.name}"`}; the other is at ${other}`;
  }
  return `"${second.name}" differs only by letter case from "${first.name}" at ${other}; names match in any case, so rename one`;
}

/** Categories are shared, and a script may bring an id back or tune what exists. */
function isDeclaration({ of, declares, path }: NameUse): boolean {
  return declares && of !== 'supply' && path[0] !== 'script';
}

/** An item's own name is among these, because two XML files may both have one good. */
function mayBeRespelt(use: NameUse): use is NameUse & { of: NameOf } {
  return use.of !== 'text' && (use.of === 'item' || !isDeclaration(use));
}

/** The names that one document refers to, by what they stand for. */
type References = Map<NameOf, Set<string>>;

class Speller {
  readonly names = new Names();

  constructor(
    private readonly kinds: readonly Kind[],
    private readonly mistakes: FileMistake[],
  ) {}

  /** Tidies a document, and learns the names that it brings in. */
  learn(document: Document): References {
    const references: References = new Map();
    this.walk(document, (name, use) => {
      const { of, declares, path, inKey } = use;
      if (of !== 'text' && isDeclaration(use)) this.declare(of, { name, document, path: [...path], inKey });
      else if (declares || UNDECLARED.includes(of)) this.names.mention(of, name);
      if (mayBeRespelt(use)) references.set(use.of, (references.get(use.of) ?? new Set<string>()).add(name));
      return name;
    });
    return references;
  }

  /** Most documents spell every name as it was declared, and need no second walk. */
  respell(document: Document, references: References): void {
    const spell = (of: NameOf, name: string): string => this.names.resolve(of, name) ?? name;
    if ([...references].every(([of, used]) => [...used].every((name) => spell(of, name) === name))) return;
    this.walk(document, (name, use) => (mayBeRespelt(use) ? spell(use.of, name) : name));
  }

  private declare(of: NameOf, declaration: Declaration): void {
    const earlier = this.names.declare(of, declaration);
    const message = earlier && clash(earlier, declaration);
    if (message) this.complain(declaration.document, declaration.path, message, declaration.inKey);
  }

  private walk(document: Document, onName: TidyOptions['onName']): void {
    tidy(document, { kinds: this.kinds, onName, onMistake: (...mistake) => this.complain(document, ...mistake) });
  }

  private complain(document: Document, path: Path, message: string, inKey: boolean): void {
    this.mistakes.push({ ...document.placeOf(path, inKey), message });
  }
}

/** Tidies the documents, and spells every name in them as it was declared. */
export function spellNames(documents: readonly Document[], kinds: readonly Kind[], mistakes: FileMistake[]): Names {
  const speller = new Speller(kinds, mistakes);
  const references = documents.map((document) => speller.learn(document));
  for (const [index, document] of documents.entries()) speller.respell(document, references[index]);
  return speller.names;
}
