import { pathToFileURL } from 'node:url';
import type { Baseline } from '../protocol/comparison';
import { BrokenBaseline, differenceOf } from '../service/diffs/difference';
import type { RunnableLine } from '../service/results/line';
import { excerpt } from '../service/wording';
import { readQueries } from './inputs';
import { EXIT, type ExitCode } from './options';
import { describeCaveat, SOME_LEFT_OUT } from './report';
import { complain, harmless, paint, print } from './terminal';
import { type LineOptions, withLines } from './with-lines';

export interface DiffOptions extends LineOptions {
  oldLine?: number;
  commit?: string;
}

/** Without a comparison, `error` says why. */
type Outcome = Record<'gained' | 'lost', string[] | null> & {
  kept: number | null;
  caption?: string;
  caveats?: string[];
  error?: string;
};

const NONE: Outcome = { gained: null, lost: null, kept: null };

export async function diff(files: string[], options: DiffOptions): Promise<ExitCode> {
  const [older, newer] = files.length === 2 || options.query !== undefined ? [files.slice(0, 1), files.slice(1)] : [[], files];
  if (newer.length > 1) throw new Error('Give one or two .bq files.');
  const baseline = baselineOf(older, options);
  const titles = new Map<string, string | undefined>();
  let error: string | undefined;

  const work = async ([line]: RunnableLine[]): Promise<Outcome> => {
    const { backend, statement } = line;
    try {
      const { caption, gained, lost = [], kept = 0, notes } = await differenceOf(line, baseline);
      const known = options.json ? [] : [...gained, ...lost].map((id) => ({ id }));
      for (const document of (await backend.ask('whereabouts', { known })).found)
        if (document) titles.set(document.id, document.title);
      const {
        counts: [{ caveats }],
        skipped,
      } = await backend.count([statement.tree]);
      const unread = skipped > 0 ? [SOME_LEFT_OUT] : [];
      return { gained, lost, kept, caption: `${caption}, #${statement.number}`, caveats: [...caveats, ...notes, ...unread] };
    } catch (failure) {
      if (!(failure instanceof BrokenBaseline)) throw failure;
      return { ...NONE, error: (error = failure.message) };
    }
  };
  const code = await withLines(
    newer[0],
    options,
    work,
    ({ gained, lost, kept, caption, caveats = [] }) => {
      if (!gained || !lost) return complain(error!);
      const row =
        (sign: string, colour: 'green' | 'red') =>
        (id: string): string =>
          `${paint(colour, `${sign} ${harmless(id)}`)}  ${paint('dim', harmless(excerpt(titles.get(id) ?? '')))}`;
      const summary = `${harmless(caption!)} gains ${gained.length}, loses ${lost.length} and keeps ${kept}.`;
      print([...gained.map(row('+', 'green')), ...lost.map(row('-', 'red')), summary, ...caveats.map(describeCaveat)]);
    },
    NONE,
  );
  return error ? EXIT.queryError : code;
}

function baselineOf(older: string[], { oldLine, commit }: DiffOptions): Baseline {
  if (older.length === 0)
    return oldLine === undefined ? { kind: 'commit', revision: commit ?? 'HEAD' } : { kind: 'line', number: oldLine };
  if (commit !== undefined) throw new Error('--commit takes one .bq file.');
  const [{ source }] = readQueries(older, {});
  return { kind: 'file', uri: pathToFileURL(source.path!).href, number: oldLine };
}
