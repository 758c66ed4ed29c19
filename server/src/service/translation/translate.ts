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

export async function translateFile(
  strategy: Strategy,
  options: TranslateOptions,
  backend?: Backend,
  signal?: AbortSignal,
): Promise<Translated> {
  const to = requireTarget(options.to);
  const refusal = strategy.fault;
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
