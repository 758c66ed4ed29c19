import type { Range } from '../query/model';
import { DEFAULT_RANKING, type ModelName, MODELS, type Parameter, PARAMETERS, type Ranking } from '../query/ranking';
import { nearest, problem, rewrite, shown } from './problems';
import type { Problem } from './statement';

interface Item {
  written: string;
  range: Range;
}

const NUMBER = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const INFINITY = ['inf', 'infinity', '∞'];

/**
 * Reads what follows `@rank`, such as `bm25 k1=1.5`. Ranges count from `offset`. Of the ranking that it replaces, only the
 * important terms are kept.
 */
export function parseRanking(text: string, offset = 0, replaced: Ranking = DEFAULT_RANKING): { ranking: Ranking; problems: Problem[] } {
  const ranking = { ...DEFAULT_RANKING, important: replaced.important };
  const [model, ...parameters] = [...text.matchAll(/[^\s=]+(?:\s*=\s*\S*)?|=/g)].map(({ 0: written, index }) => ({
    written,
    range: { start: offset + index, end: offset + index + written.length },
  }));
  if (!model || model.written.includes('=')) {
    const range = { start: offset, end: offset + text.length };
    return { ranking, problems: [problem('error', 'bad-ranking', range, 'Name a ranking model first, as in `bm25 k1=1.2 b=0.75`.')] };
  }
  const name = model.written.toLowerCase();
  if (!Object.hasOwn(MODELS, name)) return { ranking, problems: [unknownModel(model)] };
  ranking.model = name as ModelName;
  return { ranking, problems: parameters.flatMap((item) => setParameter(ranking, item) ?? []) };
}

function unknownModel({ written, range }: Item): Problem {
  const names = Object.keys(MODELS);
  const fixes = nearest(written.toLowerCase(), names, 1, 2).map((meant) => rewrite(range, meant));
  return problem(
    'error', 'unknown-ranking', range, `${shown(written)} is not a ranking model. The models are: ${names.join(', ')}.`, fixes,
  );
}

function setParameter(ranking: Ranking, { written, range }: Item): Problem | undefined {
  const [key, text = ''] = written.toLowerCase().split(/=(.*)/s).map((part) => part.trim());
  const { parameters } = MODELS[ranking.model];
  const name = parameters.find((known) => known === key);
  if (!name) {
    return problem(
      'warning',
      'unknown-ranking',
      range,
      `${shown(written)} is ignored: \`${ranking.model}\` takes ${parameters.map(shown).join(', ')}.`,
    );
  }
  const { choices, numbers } = PARAMETERS[name];
  const value = valueOf(text, PARAMETERS[name]);
  const allowed = [...(numbers ? [numbers.wording] : []), ...choices.map(shown)];
  if (value === undefined) return problem('error', 'bad-ranking', range, `\`${name}\` must be ${allowed.join(', or ')}.`);
  Object.assign(ranking, { [name]: value });
  return undefined;
}

function valueOf(text: string, { choices, numbers }: Parameter): string | number | undefined {
  const number = INFINITY.includes(text) ? Infinity : NUMBER.test(text) ? Number(text) : NaN;
  if (numbers && number >= numbers.least && number <= numbers.most) return number;
  return choices.find((choice) => choice === text);
}
