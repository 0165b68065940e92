/** Calls a second, over one batch of that many milliseconds. */
export function rate(call: () => unknown, milliseconds = 200): number {
  const start = performance.now();
  let calls = 0;
  while (performance.now() - start < milliseconds) for (let batch = 0; batch < 8; batch++, calls++) call();
  return (1000 * calls) / (performance.now() - start);
}

export function timed<Value>(run: () => Value): { value: Value; milliseconds: number } {
  const start = performance.now();
  const value = run();
  return { value, milliseconds: performance.now() - start };
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const WARM_UP_MILLISECONDS = 1500;

function collectGarbage(): void {
  if (!globalThis.gc) throw new Error('Benchmarks need node --expose-gc. Start them with `npm run bench`.');
  globalThis.gc();
}

/** The median of each contender's figures. They take turns, so that a busy spell on the machine slows them all. */
function inTurns(rounds: number, contenders: readonly (() => number)[]): number[] {
  const figures = Array.from({ length: rounds }, () => contenders.map((contender) => contender()));
  return contenders.map((_, index) =>
    percentile(
      figures.map((round) => round[index]),
      0.5,
    ),
  );
}

/** Each run starts with a collected heap. */
export function medians(rounds: number, ...contenders: (() => number)[]): number[] {
  return inTurns(
    rounds,
    contenders.map((contender) => () => {
      collectGarbage();
      return contender();
    }),
  );
}

/** A forced collection discards optimised code, so here there is none, and each contender runs once beforehand. */
export function warmMedians(rounds: number, ...contenders: (() => number)[]): number[] {
  for (const contender of contenders) contender();
  return inTurns(rounds, contenders);
}

/** Median calls a second, after a warm-up. */
export function medianRates(rounds: number, ...calls: (() => unknown)[]): number[] {
  for (const call of calls) rate(call, WARM_UP_MILLISECONDS);
  return inTurns(
    rounds,
    calls.map((call) => () => rate(call)),
  );
}

/** What is still in use after a collection, typed arrays included. */
export function liveMegabytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** A figure counts only if the work was really done. */
export function confirm(what: string, actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`Expected ${what} to be ${expected}, but got ${actual}.`);
}
