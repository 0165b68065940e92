import type { Path } from '../model/input-error';
import type { Kind } from '../model/steps';
import { getOwn } from './data';
import type { Document } from './document';
import { type FileMistake, formatPlace } from './file-error';
import { type Declaration, Names } from './names';
import { type NameUse, tidy } from './tidy';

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

/** Tidies the documents, and spells every name in them as it was declared. */
export function spellNames(documents: readonly Document[], kinds: readonly Kind[], mistakes: FileMistake[]): Names {
  const names = new Names();
  const complainOf = (document: Document) => (path: Path, message: string, inKey: boolean) => {
    mistakes.push({ ...document.placeOf(path, inKey), message });
  };
  // Categories are shared, and a script may bring an id back or tune what exists.
  const isDeclaration = ({ of, declares, path }: NameUse): boolean =>
    declares && of !== 'supply' && path[0] !== 'script';

  for (const document of documents) {
    const onMistake = complainOf(document);
    const onName = (name: string, use: NameUse): string => {
      const { of, declares, path, inKey } = use;
      if (of !== 'text' && isDeclaration(use)) {
        const declaration = { name, document, path: [...path], inKey };
        const earlier = names.declare(of, declaration);
        const message = earlier && clash(earlier, declaration);
        if (message) onMistake(path, message, inKey);
      } else if (declares || UNDECLARED.includes(of)) names.mention(of, name);
      return name;
    };
    tidy(document, { kinds, onName, onMistake });
  }

  const onName = (name: string, use: NameUse): string =>
    use.of === 'text' || (isDeclaration(use) && use.of !== 'item') ? name : (names.resolve(use.of, name) ?? name);
  for (const document of documents) tidy(document, { kinds, onName, onMistake: complainOf(document) });
  return names;
}
