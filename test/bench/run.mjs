// Usage: npm run bench -- NAME... [--corpus DIR] [--scale N] [--seed N]
// Each file beside this one is a benchmark. Without a name it lists them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Bench } from './support/bench.mjs';

const options = {
  corpus: { type: 'string' }, scale: { type: 'string', default: '1' },
  seed: { type: 'string', default: String(Date.now() % 1e6) },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.slice(0, -4));

if (positionals.length === 0 || positionals.some((name) => !known.includes(name))) {
  const purpose = (name) => readFileSync(join(import.meta.dirname, `${name}.mjs`), 'utf8').match(/^\/\/ (.*)/)[1];
  console.log(`Name one or more benchmarks:\n${known.map((name) => `  ${name.padEnd(12)}${purpose(name)}`).join('\n')}`);
  process.exit(positionals.length === 0 ? 0 : 2);
}

const bench = new Bench({ corpus: values.corpus, scale: Number(values.scale), seed: Number(values.seed) });
console.log(`Seed ${bench.seed}`);
try {
  for (const name of positionals) {
    console.log(name);
    await (await import(`./${name}.mjs`)).default(bench).finally(() => bench.closeEditors());
  }
} finally {
  bench.sandbox.remove();
}
