import { printable } from '../../testing/format-text';

type Attributes = Readonly<Record<string, string | number | boolean>>;

/** Strings become text nodes. The page never parses markup, which is what keeps names as text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children.map((child) => (typeof child === 'string' ? printable(child) : child)));
  return made;
}

export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

export function setText(target: Element, text: string): void {
  const shown = printable(text);
  if (target.textContent !== shown) target.textContent = shown;
}

export function button(face: string, label: string, act: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button', 'aria-label': label, title: label }, face);
  made.addEventListener('click', act);
  return made;
}

export function searchBox(label: string, changed: (words: string[]) => void): HTMLInputElement {
  const box = element('input', { type: 'search', 'aria-label': label, placeholder: label });
  box.addEventListener('input', () => changed(box.value.toLowerCase().split(/\s+/).filter(Boolean)));
  return box;
}

export function hasWords(text: string, words: readonly string[]): boolean {
  const lower = text.toLowerCase();
  return words.every((word) => lower.includes(word));
}

export function panel(id: string, title: string, tools: readonly Node[], ...body: Node[]): HTMLElement {
  const heading = element('header', {}, element('h2', {}, title), ...tools);
  return element('section', { id, class: 'panel', 'aria-label': title }, heading, ...body);
}

/** A tone is a state, a status or a shape, and has a colour in the style sheet. */
export function legend(tones: readonly string[]): HTMLElement {
  return element('div', { class: 'legend' }, ...tones.map((tone) => element('span', { 'data-tone': tone }, tone)));
}

/** Runs the action for a key, if there is one. Keys held with a modifier are left to the browser. */
export function onKeys(target: HTMLElement, actions: Readonly<Record<string, () => void>>): void {
  target.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  });
}

/** Ctrl and the wheel, which is also how a browser reports a pinch. The wheel alone still scrolls. */
export function onZoomWheel(target: HTMLElement, zoom: (factor: number, event: WheelEvent) => void): void {
  const listener = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(2 ** (-clamp(event.deltaY, -50, 50) / 100), event);
  };
  target.addEventListener('wheel', listener, { passive: false });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
