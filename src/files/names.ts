import type { NameOf } from '../book/shape';
import type { Path } from '../model/input-error';
import { foldName } from './data';
import type { Document } from './document';

export interface Declaration {
  readonly name: string;
  readonly document: Document;
  readonly path: Path;
  readonly inKey: boolean;
}

type Space = NameOf | 'text';

/** Where a name that may be of several sorts is looked for, in order. `id` is also used for any name at all. */
const SEARCHED: Partial<Record<NameOf, readonly Space[]>> = {
  supply: ['item', 'supply'],
  kind: ['element', 'resource', 'item', 'kind'],
  id: ['entity', 'job', 'item', 'supply', 'skill', 'modifier', 'element', 'resource', 'need', 'task', 'text'],
};

/** The names that a scenario's files bring in, for putting other spellings of them right. */
export class Names {
  /** By folded name. A declaration wins over a mere mention. */
  private readonly spaces = new Map<Space, Map<string, Declaration | string>>();
  private readonly texts = new Set<string>();

  constructor() {
    this.mention('kind', 'site');
    this.mention('place', 'main');
    this.mention('type', 'general');
    this.mention('type', 'hauling');
  }

  /** Returns the earlier declaration of that name in any letter case, if there is one. */
  declare(of: NameOf, declaration: Declaration): Declaration | undefined {
    const folded = foldName(declaration.name);
    const earlier = this.space(of).get(folded);
    if (typeof earlier === 'object') return earlier;
    this.space(of).set(folded, declaration);
    return undefined;
  }

  /** For names that need no declaration, such as factions: the first spelling is the one that is kept. */
  mention(of: Space, name: string): void {
    const folded = foldName(name);
    if (of === 'text') this.texts.add(name);
    if (!this.space(of).has(folded)) this.space(of).set(folded, name);
  }

  /** The name as it was declared, or undefined if it never was. */
  resolve(of: NameOf, name: string): string | undefined {
    if (of === 'id' && this.texts.has(name) && !this.resolve('entity', name) && !this.resolve('job', name)) return name;
    const folded = foldName(name);
    let first: string | undefined;
    for (const space of SEARCHED[of] ?? [of]) {
      const found = this.space(space).get(folded);
      const spelling = typeof found === 'object' ? found.name : found;
      if (spelling === name) return name;
      first ??= spelling;
    }
    return first;
  }

  *all(of: NameOf): Iterable<string> {
    for (const found of this.space(of).values()) yield typeof found === 'object' ? found.name : found;
  }

  private space(of: Space): Map<string, Declaration | string> {
    const space = this.spaces.get(of) ?? new Map();
    if (space.size === 0) this.spaces.set(of, space);
    return space;
  }
}
