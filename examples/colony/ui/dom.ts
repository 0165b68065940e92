type Child = Node | string | false | undefined;

/** Makes `tag.class.class`. Strings become text, never markup. */
export function element(selector: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split('.');
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Leaves the page alone if nothing differs, so that text can be selected. */
export function fill(parent: HTMLElement, children: Child[]): void {
  const fresh = element('div', ...children);
  if (fresh.innerHTML !== parent.innerHTML) parent.replaceChildren(...fresh.childNodes);
}

/** `build-wall` reads `Build wall`. */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}
