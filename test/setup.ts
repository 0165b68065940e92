import { hasChromium } from './chromium';

export function setup() {
  if (!hasChromium && process.env.REQUIRE_CHROMIUM)
    throw new Error('REQUIRE_CHROMIUM is set, and there is no Chromium.');
}

export function teardown() {
  if (hasChromium) return;
  console.warn(
    'Skipped the browser tests (the colony example, the replay page, and events in Chromium): ' +
      'there is no chromium, chromium-browser or google-chrome on the PATH.',
  );
}
