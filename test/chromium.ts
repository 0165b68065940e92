import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

export const hasChromium = executablePath !== undefined;

/** The system's own browser, since playwright-core brings none. */
export function launchChromium(...args: string[]): Promise<Browser> {
  if (!hasChromium) throw new Error('There is no chromium, chromium-browser or google-chrome on the PATH.');
  return chromium.launch({ executablePath, args });
}
