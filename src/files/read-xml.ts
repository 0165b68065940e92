import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { nearest } from '../book';
import { foldKey, foldName } from './data';
import { type DataBuilder, tooDeep } from './data-builder';

const ATTRIBUTES = ['name', 'harvesttime', 'carrycapacity', 'buildingname', 'good'] as const;
const REQUIRED = ['name', 'carrycapacity', 'good'] as const;

interface Attribute {
  readonly value: string;
  readonly offset: number;
}

type Attributes = Partial<Record<(typeof ATTRIBUTES)[number], Attribute>>;
type Resource = Attributes & Record<(typeof REQUIRED)[number], Attribute>;

function parseRoot(text: string, builder: DataBuilder): XmlElement | null {
  try {
    return parseXml(text, { includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof RangeError) builder.giveUp(0, tooDeep());
    if (!(error instanceof XmlError)) throw error;
    // The library counts code points.
    const offset = [...text.slice(0, 2 * error.pos)].slice(0, error.pos).join('').length;
    return builder.giveUp(offset, error.message.replace(/ \(line \d+, column.*/s, ''));
  }
}

function childElements(parent: XmlElement, wanted: string | undefined, builder: DataBuilder): XmlElement[] {
  const rule = `<${parent.name}> holds ${wanted ? `only <${wanted}> elements` : 'nothing; its fields are attributes'}`;
  return parent.children.filter((child): child is XmlElement => {
    if (child instanceof XmlElement && foldKey(child.name) === wanted) return true;
    if (child instanceof XmlElement) builder.complain(child.start, `unknown element <${child.name}>; ${rule}`);
    else if (child instanceof XmlText && child.text.trim()) builder.complain(child.start, `stray text; ${rule}`);
    return false;
  });
}

function readResource(text: string, element: XmlElement, builder: DataBuilder): Resource[] {
  const found: Attributes = {};
  // The library gives no positions for attributes.
  const written = text.slice(element.start, element.end).matchAll(/(?<=\s)([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g);
  const offsets = new Map(Array.from(written, (match) => [match[1], element.start + match.index]));
  for (const [key, value] of Object.entries(element.attributes)) {
    const offset = offsets.get(key) ?? element.start;
    const folded = foldKey(key);
    const known = ATTRIBUTES.find((attribute) => attribute === folded);
    if (known && found[known]) builder.complain(offset, `"${known}" is given twice; keep one`);
    else if (known) found[known] = { value: value.trim(), offset };
    else if (!/^xmlns$|:/.test(key)) builder.complain(offset, `unknown attribute "${key}"${nearest(key, ATTRIBUTES)}`);
  }
  childElements(element, undefined, builder);
  const missing = REQUIRED.filter((key) => !found[key]);
  for (const key of missing) builder.complain(element.start, `"${key}" is missing`);
  return missing.length > 0 ? [] : [found as Resource];
}

/** The first resource to yield each good. The others must agree with it, since the good has one `carry`. */
function firstOfEachGood(resources: readonly Resource[], builder: DataBuilder): Resource[] {
  const firsts = new Map<string, Resource>();
  for (const resource of resources) {
    const { good, carrycapacity } = resource;
    const first = firsts.get(foldName(good.value)) ?? resource;
    firsts.set(foldName(good.value), first);
    if (Object.is(Number(first.carrycapacity.value), Number(carrycapacity.value))) continue;
    const earlier = `"${first.name.value}" gives it ${first.carrycapacity.value}`;
    builder.complain(carrycapacity.offset, `the good "${good.value}" can have only one carrycapacity, and ${earlier}`);
  }
  return [...firsts.values()];
}

/** Resource XML, as the `items` and `resources` sections that it stands for. */
export function readXml(text: string, builder: DataBuilder): void {
  const root = parseRoot(text, builder);
  if (!root || foldKey(root.name) !== 'resources')
    builder.giveUp(root?.start ?? 0, 'the root element must be <resources>');
  const resources = childElements(root, 'resource', builder).flatMap((element) => readResource(text, element, builder));

  const table = ({ value: key, offset }: Attribute, fill: () => void): void => {
    builder.key(key, offset);
    builder.open({}, offset);
    fill();
    builder.close();
  };
  const field = (key: string, attribute: Attribute | undefined, keyOffset = attribute?.offset ?? 0): void => {
    if (!attribute) return;
    builder.key(key, keyOffset);
    builder.value(attribute.value, attribute.offset);
  };

  builder.open({}, root.start);
  table({ value: 'items', offset: root.start }, () => {
    for (const first of firstOfEachGood(resources, builder))
      table(first.good, () => field('carry', first.carrycapacity));
  });
  table({ value: 'resources', offset: root.start }, () => {
    for (const { name, harvesttime, carrycapacity, buildingname, good } of resources) {
      table(name, () => {
        field('stock', { value: '1', offset: name.offset });
        field('time', harvesttime);
        field('visual', buildingname);
        table({ value: 'yields', offset: good.offset }, () => field(good.value, carrycapacity, good.offset));
      });
    }
  });
  builder.close();
}
