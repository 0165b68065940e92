import { type Fields, isRecord } from '../../model/input/values';
import { reject } from '../../model/input-error';
import { sealOf, sealOfRows } from '../../simulation/saves/checksum';
import { type Codec, fields, items, loadPart, type Shape, text } from '../../simulation/saves/codec';
import { expected, within } from '../../simulation/saves/damage';
import type { Opening } from '../../simulation/saves/sessions';

/** A section whose rows have ids, with a blank record for each. */
export interface Table {
  readonly section: string;
  readonly shape: Shape<unknown>;
  readonly rows: readonly unknown[];
  readonly blanks: readonly unknown[];
}

/** Enters blank records under their ids, so that any can be referred to before it is filled in. */
export function declare<Value>(from: Opening, section: string, shape: Shape<Value>, byId: Map<string, Value>): Table {
  const rows = loadPart(section, items.load, from.save[section], from);
  const enter: Codec<Value>['load'] = (row) => {
    const blank = shape.blank(row, from);
    byId.set(loadPart('id', text.load, fields.load(row, from).id, from), blank);
    return blank;
  };
  const blanks = within(section, () => rows.map((row, index) => loadPart(index, enter, row, from)));
  return { section, shape, rows, blanks };
}

/** Fills the records in. Returns the seal of their rows, if the save has checksums to compare it with. */
export function fill(from: Opening, { section, shape, rows, blanks }: Table): number | undefined {
  const load: Codec<unknown>['load'] = (row, _, blank) => shape.fill(blank, row, from);
  const fillRow = (index: number): unknown => {
    loadPart(index, load, rows[index], from, blanks[index]);
    return rows[index];
  };
  return within(section, () => {
    if (from.save.checksums !== undefined) return sealOfRows(rows.length, fillRow);
    for (let index = 0; index < rows.length; index++) fillRow(index);
    return undefined;
  });
}

/** Catches the damage that leaves every field well formed. */
export function verify(save: Fields, section: string, seal?: number): void {
  const { checksums } = save;
  if (checksums === undefined) return;
  const seals = within('checksums', () => (isRecord(checksums) ? checksums : expected('an object', checksums)));
  if ((seal ?? sealOf(save[section])) !== seals[section])
    reject([section], 'is damaged: it does not match its checksum');
}
