import type { Change, Difference, Documents, Translation } from '../protocol/translation';
import { byMessage, describeLines } from '../protocol/translation-changes';
import { diagnostics as diagnosticsOf } from '../service/diagnostics';
import { requireTarget, translateFile } from '../service/translation/translate';
import { quantity } from '../service/wording';
import { chosenRoot, readQuery } from './inputs';
import { EXIT, type ExitCode, type QueryOptions } from './options';
import { inFile, printDiagnostics } from './report';
import { complain, harmless, paint, print, printJson } from './terminal';
import { withService } from './with-service';

export interface TranslateOptions extends QueryOptions {
  to: string;
  singleLine?: boolean;
  asFile?: boolean;
}

const COLOURS = { broader: 'cyan', narrower: 'red', different: 'yellow', note: 'dim' } as const;
const MOST_NAMED = 5;

/** The translation goes to standard output by itself, so that it can be piped or saved. */
export async function translate(file: string | undefined, options: TranslateOptions): Promise<ExitCode> {
  const to = requireTarget(options.to);
  const { name, source } = readQuery(file, options);
  const root = chosenRoot(options, source.path);
  const { translated, found } = await withService(options, () => root, async (service) => {
    service.setFile(name, source);
    if (root !== undefined) await service.updateIndex(root);
    const { strategy } = service.view(name);
    const backend = root === undefined ? undefined : await service.backend(root);
    return { translated: await translateFile(strategy, { to, singleLine: options.singleLine }, backend), found: diagnosticsOf(strategy) };
  });
  const diagnostics = inFile(name, found);
  if (options.json) printJson({ text: '', changes: [], ...translated, diagnostics });
  else if ('refusal' in translated) {
    printDiagnostics(diagnostics, process.stderr);
    if (!diagnostics.some(({ severity }) => severity === 'error')) complain(translated.refusal);
  } else {
    printText(options.asFile ? (translated.file ?? translated.text) : translated.text);
    printChanges(translated.changes);
    print(summaryOf(translated), process.stderr);
    printDiagnostics(diagnostics, process.stderr);
  }
  return 'refusal' in translated ? EXIT.queryError : EXIT.done;
}

export function printText(text: string): void {
  print(text.trimEnd().split('\n').map((row) => row.replace(/\S.*/s, harmless)));
}

export function printChanges(changes: Change[]): void {
  print(byMessage(changes).map(({
    effect, message, lines,
  }) => `${paint(COLOURS[effect], effect, process.stderr)}, ${describeLines(lines)}: ${harmless(message)}`), process.stderr);
}

function summaryOf({ changes, result }: Translation): string[] {
  const exact = changes.every(({ effect }) => effect === 'note') ? ['The translation is exact.'] : [];
  if (!result) return exact.length > 0 ? exact : ['To see which documents this gains or loses, name a folder of them with --corpus.'];
  const differing = new Map(changes.flatMap(({ line, gained, lost }) =>
    gained && lost && gained.count + lost.count > 0 ? [[line, { gained, lost }]] : []));
  return [
    ...exact,
    ...[...differing].map(([line, difference]) => `Line ${line} ${describeDifference(difference)}.`),
    `The search finds ${quantity(result.count, 'document')} here. Its translation ${describeDifference(result)}.`,
  ];
}

function describeDifference({ gained, lost }: Difference): string {
  const named = ({ count, documents }: Documents): string =>
    (count === 0 ? 'none' : `${count} (${documents.slice(0, MOST_NAMED).map(({ id }) => harmless(id)).join(', ')}${count > MOST_NAMED ? ', …' : ''})`);
  return gained.count + lost.count === 0 ? 'finds the same' : `gains ${named(gained)} and loses ${named(lost)}`;
}
