import { loadBook, parseBook } from 'taskwright/files';
import { expect, test } from 'vitest';
import { folderWith } from './folder';
import { mistakesIn } from './mistakes-in';

const BIRCH = '<resource name="birch" harvesttime="3" carrycapacity="12" buildingname="birch01" good="Timber"/>';
const xml = (...resources) => `<resources>\n${resources.join('\n')}\n</resources>`;

test('a resource is one harvest of a load of its good, which becomes an item', () => {
  const pine = '<Resource Name="pine" harvest_time="1 min" CarryCapacity=" 12 " Good="timber"></Resource>';
  expect(parseBook(xml(BIRCH, '<!-- evergreen -->', pine), { format: 'xml' }).source).toEqual({
    items: { Timber: { carry: 12 } },
    resources: {
      birch: { stock: 1, time: '3', visual: 'birch01', yields: { Timber: 12 } },
      pine: { stock: 1, time: '1 min', yields: { Timber: 12 } },
    },
  });
});

test('two XML files may share a good', () => {
  const path = folderWith({
    'book.yaml': 'include: [a.xml, b.xml]',
    'a.xml': xml(BIRCH),
    'b.xml': xml(BIRCH.replace('birch', 'oak').replace('Timber', 'TIMBER')),
  });
  const book = loadBook(path('book.yaml'));
  expect([[...book.items.keys()], [...book.resources.keys()]]).toEqual([['Timber'], ['birch', 'oak']]);
});

test.each([
  [xml(BIRCH.replace('"3"', '"soon"')), '2:24: "soon" is not a duration'],
  [xml(BIRCH.replace('"12"', '"1.5"')), '2:40: expected a whole number'],
  [
    xml(BIRCH.replace('harvesttime', 'harvestime')),
    '2:24: unknown attribute "harvestime"; did you mean "harvesttime"?',
  ],
  [xml(BIRCH.replace(' good="Timber"', '')), '2:1: "good" is missing'],
  [xml(BIRCH, BIRCH), '3:11: "birch" is given twice'],
  [xml(BIRCH, BIRCH.replace('birch', 'pines').replace('12', '8')), '3:40: the good "Timber" can have only one'],
  [xml('<resorce/>'), '2:1: unknown element <resorce>'],
  [xml('<!-- 🌲🌲 --><resource>'), '3:1: Missing end tag'],
  ['<things/>', '1:1: the root element must be <resources>'],
])('%j is refused', (text, mistake) => {
  expect(mistakesIn(text, 'a.xml')).toEqual([expect.stringContaining(`a.xml:${mistake}`)]);
});
