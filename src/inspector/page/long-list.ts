import { clamp, element, onKeys, setAttributes } from './dom';
import type { Size, View } from './view';

export interface Row<Item> {
  readonly node: HTMLElement;
  show(item: Item): void;
}

export interface ListOptions<Item> {
  readonly id: string;
  readonly label: string;
  readonly role: 'listbox' | 'tree';
  readonly rowHeight: number;
  /** What it says when it has no items. */
  readonly empty: string;
  /** What stays the same of an item as the list changes around it. */
  keyOf(item: Item): string;
  newRow(): Row<Item>;
  onChoose?(item: Item): void;
}

/** A scrolling list, of any length, that has elements only for the rows in sight. */
export class LongList<Item> {
  readonly node: HTMLElement;
  private readonly sheet = element('div', { class: 'sheet' });
  private readonly rows: Row<Item>[] = [];
  private readonly size: Readonly<Size>;
  private scrolled = 0;
  private items: readonly Item[] = [];
  private chosenKey: string | undefined;

  constructor(
    view: View,
    private readonly options: ListOptions<Item>,
  ) {
    const { id, label, role, rowHeight, empty } = options;
    const attributes = { id, class: 'list', role, tabindex: 0, 'aria-label': label, 'data-empty': empty };
    this.node = element('div', attributes, this.sheet);
    this.size = view.sizeOf(this.node);
    this.node.addEventListener('scroll', () => this.followScroll());
    this.sheet.addEventListener('click', ({ target }) => {
      const row = (target as Element).closest<HTMLElement>('.row');
      if (row) this.choose(Number(row.dataset.index));
    });
    const page = (): number => Math.floor(this.size.height / rowHeight);
    onKeys(this.node, {
      ArrowDown: () => this.choose(this.chosenIndex + 1),
      ArrowUp: () => this.choose(this.chosenIndex - 1),
      PageDown: () => this.choose(this.chosenIndex + page()),
      PageUp: () => this.choose(this.chosenIndex - page()),
      Home: () => this.choose(0),
      End: () => this.choose(Infinity),
    });
  }

  get chosen(): Item | undefined {
    return this.items[this.chosenIndex];
  }

  private get chosenIndex(): number {
    return this.chosenKey === undefined
      ? -1
      : this.items.findIndex((item) => this.options.keyOf(item) === this.chosenKey);
  }

  show(items: readonly Item[]): void {
    this.items = items;
    this.sheet.style.height = `${items.length * this.options.rowHeight}px`;
    this.node.classList.toggle('bare', items.length === 0);
    this.paint();
  }

  private choose(wanted: number): void {
    const { node, items, options } = this;
    if (items.length === 0) return;
    const index = clamp(wanted, 0, items.length - 1);
    const top = index * options.rowHeight;
    this.chosenKey = options.keyOf(items[index]);
    node.scrollTop = clamp(node.scrollTop, top + options.rowHeight - this.size.height, top);
    options.onChoose?.(items[index]);
    this.followScroll();
  }

  private followScroll(): void {
    this.scrolled = this.node.scrollTop;
    this.paint();
  }

  private paint(): void {
    const { id, rowHeight, keyOf } = this.options;
    // A list that has just got shorter has yet to hear that it was scrolled back.
    const lowest = Math.max(0, this.items.length * rowHeight - this.size.height);
    const first = Math.floor(Math.min(this.scrolled, lowest) / rowHeight);
    const inSight = this.items.slice(first, first + Math.ceil(this.size.height / rowHeight) + 1);
    for (const { node } of this.rows.splice(inSight.length)) node.remove();
    while (this.rows.length < inSight.length) this.addRow();
    this.node.removeAttribute('aria-activedescendant');
    for (const [offset, item] of inSight.entries()) {
      const [row, index, chosen] = [this.rows[offset], first + offset, keyOf(item) === this.chosenKey];
      setAttributes(row.node, { id: `${id}-${index}`, 'data-index': index, 'aria-selected': chosen });
      if (chosen) this.node.setAttribute('aria-activedescendant', row.node.id);
      row.node.style.top = `${index * rowHeight}px`;
      row.show(item);
    }
  }

  private addRow(): void {
    const { role, rowHeight, newRow } = this.options;
    const row = newRow();
    row.node.classList.add('row');
    row.node.role = role === 'tree' ? 'treeitem' : 'option';
    row.node.style.height = `${rowHeight}px`;
    this.sheet.append(row.node);
    this.rows.push(row);
  }
}
