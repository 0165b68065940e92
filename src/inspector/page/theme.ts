const DARK = matchMedia('(prefers-color-scheme: dark)');

// Asking for a style in the middle of a frame makes the browser work out all the others first.
const colours = new Map<string, string>();

/** The style sheet's colour of that name, in the present theme. */
export function colour(name: string): string {
  const value = colours.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`);
  colours.set(name, value);
  return value;
}

export function onThemeChange(listener: () => void): void {
  DARK.addEventListener('change', () => {
    colours.clear();
    listener();
  });
}
