export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * rank) / 100))];
}

export async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/** The time of each round. `before` is not timed, and `action` is given its result. */
export async function rounds(count, action, before = (round) => round) {
  const times = [];
  for (let round = 0; round < count; round++) {
    const prepared = await before(round);
    times.push(await timed(() => action(prepared)));
  }
  return times;
}

export const median = (times) => percentile(times, 50);
export const p95 = (times) => percentile(times, 95);

/** A figure may be several numbers. */
export function print(figures) {
  const shown = (value) => String(Number(value.toPrecision(3))).padStart(10);
  for (const [name, values] of Object.entries(figures)) console.log(`  ${name.padEnd(60)}${[values].flat().map(shown).join('')}`);
}
