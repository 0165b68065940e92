import { freshSurface, type Surface } from '../canvas';
import { button, element, hasWords, onKeys, onZoomWheel, searchBox, setAttributes, setText } from '../dom';
import { LongList, type Row } from '../long-list';
import type { View } from '../view';
import { shareOf, ticks } from './axis';

export interface LaneOptions<Item> {
  /** A plural, such as `agents`. */
  readonly noun: string;
  readonly items: readonly Item[];
  readonly rowHeight: number;
  nameOf(item: Item): string;
  /** How it stands at the view's time. */
  noteOn(item: Item): string;
  draw(item: Item, surface: Surface, xOf: (time: number) => number): void;
  onChoose?(item: Item): void;
}

export interface Lanes {
  readonly tools: HTMLElement[];
  readonly chart: HTMLElement;
}

/** A chart with a row for each item and time running across, which can be searched, zoomed and clicked to seek. */
export function lanes<Item>(view: View, options: LaneOptions<Item>): Lanes {
  const { noun, items, rowHeight, nameOf, onChoose } = options;
  const list = new LongList<Item>(view, {
    id: `${noun}-list`,
    label: `All ${noun}`,
    role: 'listbox',
    empty: `No ${noun}.`,
    rowHeight,
    keyOf: nameOf,
    newRow: () => laneRow(view, options),
    onChoose,
  });
  const axis = element('div', { class: 'axis' });
  const axisSize = view.sizeOf(axis);
  const needle = element('div', { class: 'needle' });
  const chart = element(
    'div',
    { class: 'lanes' },
    element('div', { class: 'lane ruler' }, axis),
    list.node,
    element('div', { class: 'lane glass' }, needle),
  );
  let shown = items;
  let ruledEdition: number | undefined;

  function timeAt({ clientX }: MouseEvent): number {
    const { left, width } = axis.getBoundingClientRect();
    return view.span.from + ((clientX - left) / width) * (view.span.to - view.span.from);
  }

  function scrub(event: PointerEvent): void {
    if (event.buttons === 1 && (event.target as Element).closest('.strip, .axis')) view.seek(timeAt(event));
  }

  const nudge = (share: number): void => view.seek(view.time + (view.span.to - view.span.from) * share);
  const [closer, further, whole] = [2, 0.5, 0].map((factor) => (): void => view.zoom(factor));
  chart.addEventListener('pointerdown', scrub);
  chart.addEventListener('pointermove', scrub);
  onZoomWheel(chart, (factor, event) => view.zoom(factor, timeAt(event)));
  onKeys(chart, { '+': closer, '=': closer, '-': further, 0: whole });
  onKeys(chart, { ArrowLeft: () => nudge(-0.02), ArrowRight: () => nudge(0.02) });

  view.onPaint(() => {
    needle.style.translate = `${shareOf(view.span, view.time) * axisSize.width}px`;
    if (ruledEdition !== view.edition) axis.replaceChildren(...ticks(view.span, axisSize.width));
    ruledEdition = view.edition;
    list.show(shown);
  });

  const search = searchBox(`Search ${noun}`, (words) => {
    shown = items.filter((item) => hasWords(nameOf(item), words));
    view.repaint();
  });
  const zooms = [
    button('−', 'Show more time', further),
    button('+', 'Show less time', closer),
    button('All', 'Show all time', whole),
  ];
  return { tools: [search, element('div', { class: 'buttons' }, ...zooms)], chart };
}

function laneRow<Item>(view: View, { nameOf, noteOn, draw }: LaneOptions<Item>): Row<Item> {
  const [name, note] = [element('span', { class: 'name' }), element('span', { class: 'note' })];
  const canvas = element('canvas');
  let drawn: { item: Item; edition: number } | undefined;
  return {
    node: element('div', { class: 'lane' }, name, element('div', { class: 'strip' }, canvas), note),
    show(item): void {
      setText(name, nameOf(item));
      setText(note, noteOn(item));
      for (const cell of [name, note]) setAttributes(cell, { title: cell.textContent ?? '' });
      if (drawn?.item === item && drawn.edition === view.edition) return;
      drawn = { item, edition: view.edition };
      const surface = freshSurface(canvas);
      draw(item, surface, (time) => shareOf(view.span, time) * surface.width);
    },
  };
}
