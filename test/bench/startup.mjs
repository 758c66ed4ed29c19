// Short commands from start to end, and the language server's first answer.
import { run } from './support/command.mjs';
import { median, print, rounds } from './support/figures.mjs';
import { several } from './support/queries.mjs';

export default async function (bench) {
  const file = bench.write('short.bq', 'host /5 liab!\n(guest "social host") /s serv!\n#1 & #2\n');
  const root = bench.made('one', () => bench.sandbox.write('one/host.txt', 'The host was liable.'));
  const commands = [['--version'], ['check', file], ['translate', file, '--to', 'lexis'], ['count', file, '--corpus', root]];
  for (const args of commands) {
    const runs = several(9, () => run(args, bench.sandbox.env));
    print({ [`bquery ${args[0]}: wall, CPU, ms`]: ['seconds', 'cpuSeconds'].map((key) => 1000 * median(runs.map((one) => one[key]))) });
  }
  const start = () => bench.editor(root, 'host /5 (').then(({ client, uri }) => client.diagnostics(uri));
  print({ 'starting the server, to its first diagnostics, ms': median(await rounds(5, start, () => bench.closeEditors())) });
}
