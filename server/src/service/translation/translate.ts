/** Translates a file, and shows on the corpus what that changes. */
import type { Backend } from '../../corpus/backend';
import type { TranslateOptions, Translated, TranslationTarget } from '../../protocol/translation';
import { Refusal } from '../../translation/refusal';
import { translate, type Translation } from '../../translation/translate';
import { WRITERS } from '../../translation/writers';
import type { Strategy } from '../strategy';
import { compare } from './compare';
import { narrowerHeadingsIn } from './narrower-headings';

export const TARGETS: TranslationTarget[] = [...WRITERS].map(
  ([name, writer]) => ({ name, title: writer.target.table.title, isDialect: 'line' in writer }),
);

/** Throws unless there is such a target. */
export function requireTarget(name: string): string {
  if (!WRITERS.has(name.toLowerCase())) {
    throw new Error(`A search cannot be translated to "${name}". The targets are: ${[...WRITERS.keys()].join(', ')}.`);
  }
  return name.toLowerCase();
}

/** Why the file cannot be translated or exported, if it cannot. A translation of a guess would look as sure as any other. */
export function faultOf(strategy: Strategy): string | undefined {
  const broken = strategy.statements.find(({ runnable }) => !runnable);
  if (broken) return `Line ${broken.number} has an error: ${strategy.faultOf(broken)}`;
  const error = strategy.problems.find(({ severity }) => severity === 'error');
  return error?.message ?? (strategy.statements.length === 0 ? 'There is no search line in this file.' : undefined);
}

export async function translateFile(
  strategy: Strategy,
  options: TranslateOptions,
  backend?: Backend,
  signal?: AbortSignal,
): Promise<Translated> {
  const to = requireTarget(options.to);
  const refusal = faultOf(strategy);
  if (refusal !== undefined) return { refusal };
  const canExplode = WRITERS.get(to)!.target.table.headings !== undefined;
  const narrowerHeadings = backend && !canExplode ? await narrowerHeadingsIn(strategy.statements, backend, signal) : undefined;
  let translation: Translation;
  try {
    translation = translate(
      strategy.source.text, strategy.statements, { ...options, to, fields: strategy.surroundings.fields, narrowerHeadings },
    );
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
  const compared = backend && (await compare(translation, backend, signal));
  return {
    text: translation.text,
    file: translation.file,
    lines: translation.lines.map(({ source, label, text }) =>
      ({ source: source && { number: source.number, text: source.text, row: strategy.rangeOf(source.range).start.line }, label, text })),
    changes: translation.changes.map((change) => ({ ...change, ...compared?.byLine.get(change.line) })),
    result: compared?.result,
  };
}
