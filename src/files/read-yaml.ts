import { type Alias, isAlias, isMap, isScalar, isSeq, type Node, type Pair, parseDocument, visit } from 'yaml';
import { type DataBuilder, tooDeep } from './data-builder';
import { LIMITS } from './limits';
import { AMBIGUOUS_COMMA } from './scalars';

const CLEARER_ERRORS: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: 'a file holds one YAML document; remove this "---", or move the rest to a file that is included',
  RESOURCE_EXHAUSTION: tooDeep(),
};

function start(node: unknown): number | undefined {
  return (node as Node | null)?.range?.[0];
}

function keyText({ key }: Pair): string | undefined {
  return isScalar(key) ? key.source : undefined;
}

// The library's own conversion looks through the whole document for each alias, and through a whole table for each key.
class YamlWalk {
  private readonly targets = new Map<Alias, Node | undefined>();
  private readonly expanding = new Set<Alias>();
  private aliasedValues = 0;

  constructor(
    private readonly text: string,
    private readonly root: Node | null,
    private readonly builder: DataBuilder,
  ) {}

  value(node: unknown, fallback: number): void {
    const offset = start(node) ?? fallback;
    this.countIfAliased();
    if (isAlias(node)) {
      this.expand(node, (target) => this.value(target, offset));
    } else if (isSeq(node)) {
      this.builder.open([], offset);
      for (const item of node.items) this.value(item, offset);
      this.builder.close();
    } else if (isMap(node)) {
      this.builder.open({}, offset);
      this.pairs(node.items, offset, undefined);
      this.builder.close();
    } else if (isScalar(node)) {
      if (node.type === 'PLAIN' && node.source?.includes(':\u00a0')) {
        this.builder.complain(offset, 'the colon here is followed by a no-break space; type a plain one');
      }
      const respelt = typeof node.value === 'number' && node.source !== String(node.value);
      this.builder.value(node.value, offset, respelt ? node.source : undefined);
    } else {
      this.builder.value(null, offset);
    }
  }

  /** `taken` holds the keys that win over these, where they are merged in by `<<`. */
  private pairs(pairs: readonly Pair[], tableOffset: number, taken: Set<string> | undefined): void {
    const merged: unknown[] = [];
    for (const pair of pairs) {
      const key = keyText(pair);
      const offset = start(pair.key) ?? tableOffset;
      if (key === undefined) {
        this.builder.complain(offset, 'a key must be plain text');
      } else if (key === '<<') {
        merged.push(...(isSeq(pair.value) ? pair.value.items : [pair.value]));
      } else if (pair.value === null && /^\d,\d$/.test(this.text.slice(offset - 2, offset + 1))) {
        this.builder.complain(offset - 1, AMBIGUOUS_COMMA);
      } else if (!taken?.has(key)) {
        this.builder.key(key, offset);
        this.value(pair.value, offset);
      }
    }
    if (!taken && merged.length === 0) return;
    const keys = taken ?? new Set<string>();
    for (const pair of pairs) keys.add(keyText(pair) ?? '');
    for (const source of merged) this.merge(source, start(source) ?? tableOffset, keys);
  }

  private merge(source: unknown, offset: number, taken: Set<string>): void {
    if (isAlias(source)) this.expand(source, (target) => this.merge(target, offset, taken));
    else if (!isMap(source)) this.builder.complain(offset, '"<<" merges a table, or a list of tables');
    else {
      this.countIfAliased(source.items.length);
      this.pairs(source.items, offset, taken);
    }
  }

  private expand(alias: Alias, use: (target: Node) => void): void {
    if (this.targets.size === 0) this.findTargets();
    const target = this.targets.get(alias);
    const offset = start(alias) ?? 0;
    if (!target) this.builder.giveUp(offset, `no anchor &${alias.source} comes before this alias`);
    if (this.expanding.has(alias)) this.builder.giveUp(offset, `the alias *${alias.source} contains itself`);
    if (this.expanding.size >= LIMITS.nesting) this.builder.giveUp(offset, tooDeep());
    this.expanding.add(alias);
    use(target);
    this.expanding.delete(alias);
  }

  private findTargets(): void {
    const anchors = new Map<string, Node>();
    visit(this.root, {
      Node: (_, node) => {
        if (isAlias(node)) this.targets.set(node, anchors.get(node.source));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  private countIfAliased(values = 1): void {
    if (this.expanding.size > 0) this.aliasedValues += values;
    if (this.aliasedValues <= LIMITS.aliasedValues) return;
    const [outermost] = this.expanding;
    const message = `the aliases in this file stand for more than the limit of ${LIMITS.aliasedValues} values`;
    this.builder.giveUp(start(outermost) ?? 0, message);
  }
}

export function readYaml(text: string, builder: DataBuilder): void {
  const options = { uniqueKeys: false, prettyErrors: false, schema: 'core', resolveKnownTags: false };
  const { contents, errors } = parseDocument(text, options);
  // What follows a syntax error is mostly its echo, and a tab makes the line before it look wrong.
  const error = errors.find(({ code }) => code === 'TAB_AS_INDENT') ?? errors.at(0);
  if (error) builder.giveUp(error.pos[0], CLEARER_ERRORS[error.code] ?? error.message);
  new YamlWalk(text, contents, builder).value(contents, 0);
}
