import { extname } from 'node:path';
import { show } from '../model/input/values';
import type { Path } from '../model/input-error';
import { type Fields, foldKey, foldName, isRecord } from './data';
import { DataBuilder, GiveUp, type Spot } from './data-builder';
import { type FileMistake, type Place, UnreadableError } from './file-error';
import { LIMITS } from './limits';
import { Lines } from './lines';
import { readJson } from './read-json';
import { readXml } from './read-xml';
import { readYaml } from './read-yaml';

const READERS = { yaml: readYaml, json: readJson, xml: readXml };

export type Format = keyof typeof READERS;

const EXTENSIONS: Readonly<Record<string, Format>> = {
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.json': 'json',
  '.jsonc': 'json',
  '.xml': 'xml',
};

export function formatOf(file: string): Format | undefined {
  return EXTENSIONS[extname(file).toLowerCase()];
}

export function checkSize(file: string, format: Format, bytes: number): void {
  const limit = format === 'yaml' ? LIMITS.yamlBytes : LIMITS.bytes;
  if (bytes <= limit) return;
  throw new UnreadableError(
    file,
    `it is over the limit of ${limit / 2 ** 20} MiB for one ${format.toUpperCase()} file`,
  );
}

/** Paths hold keys and names as they should be spelt, which may not be as they were typed. */
function childOf(spot: Spot, key: string | number): Spot | undefined {
  const exact = spot.children?.get(key);
  if (exact || !spot.children || typeof key === 'number') return exact;
  const foldAll = (fold: (text: string) => string): [string, Spot][] =>
    Array.from(spot.children ?? [], ([typed, child]) => [fold(String(typed)), child]);
  spot.folded ??= new Map([...foldAll(foldKey), ...foldAll(foldName)]);
  return spot.folded.get(foldName(key)) ?? spot.folded.get(foldKey(key));
}

/** One file's text and the data in it. */
export class Document {
  private readonly text: string;
  readonly parsed: DataBuilder;
  /** Empty if the text could not be parsed. */
  readonly data: Fields;
  private root: Spot | undefined;
  private lines: Lines | undefined;

  constructor(
    readonly file: string,
    readonly format: Format,
    text: string,
  ) {
    this.text = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    this.parsed = this.parse(false);
    this.data = !this.parsed.abandoned && isRecord(this.parsed.data) ? this.parsed.data : {};
  }

  textMistakes(): FileMistake[] {
    return this.parsed.mistakes.map(({ offset, message }) => ({ ...this.placeAt(offset), message }));
  }

  /** The place of the value at `path`, or of the nearest one above it. The text is parsed again to find it. */
  placeOf(path: Path, inKey = false): Place {
    this.root ??= this.parse(true).root;
    let spot = this.root;
    for (const key of path) {
      const child = childOf(spot, key);
      if (!child) return this.placeAt(spot.children ? spot.key : spot.value);
      spot = child;
    }
    return this.placeAt(inKey ? spot.key : spot.value);
  }

  private parse(keepsPositions: boolean): DataBuilder {
    const builder = new DataBuilder(keepsPositions);
    try {
      READERS[this.format](this.text, builder);
      if (!isRecord(builder.data ?? {})) {
        builder.giveUp(
          builder.root.value,
          `expected an object with keys such as "items" or "world", got ${show(builder.data)}`,
        );
      }
    } catch (error) {
      if (!(error instanceof GiveUp)) throw error;
      builder.abandoned = true;
    }
    return builder;
  }

  private placeAt(offset: number): Place {
    this.lines ??= new Lines(this.file, this.text);
    return this.lines.placeAt(offset);
  }
}
