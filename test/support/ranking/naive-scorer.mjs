// The ranking models' formulas, worked out for one document at a time from its words.
import { reasonsFor, spansOf } from '../naive/evaluator.mjs';

const DEFAULTS = { model: 'bm25', k1: 1.2, b: 0.75, tf: 'log', idf: 'smooth', p: 2, alpha: 'auto', mu: 1000, unit: 'document' };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isSearched = ({ field }) => field !== 'source';

/** A query as AND, OR and NOT over terms. `written` has the weight of each term, and whether it is wanted. */
function formulaOf(query, written, context = { fields: [], capitals: [] }, weight = 1, isWanted = true) {
  const { kind, operand, operands, left, right } = query;
  const read = (part, inside = context, wanted = isWanted) => formulaOf(part, written, inside, weight, wanted);
  const not = (part) => {
    const inner = read(part, context, !isWanted);
    return { kind: 'not', parts: [inner], weight: inner.weight };
  };
  const node = (name, parts) => ({ kind: name, parts, weight: 1 });
  switch (kind) {
    case 'term':
      return written[written.push({ kind, query, context, weight: 1, wholeWeight: weight, isWanted }) - 1];
    case 'weight': {
      const inner = formulaOf(operand, written, context, weight * query.weight, isWanted);
      return Object.assign(inner, { weight: inner.weight * query.weight });
    }
    case 'fields':
      return read(operand, { ...context, fields: [...context.fields, query.fields] });
    case 'capitals':
      return read(operand, { ...context, capitals: [...context.capitals, query.name] });
    case 'atLeast':
    case 'prefer':
      return node('and', [read(operand)]);
    case 'near':
      return node('and', query.negated ? [read(left)] : [read(left), read(right)]);
    case 'not':
      return not(operand);
    case 'except':
      return node('and', [read(operands[0]), ...operands.slice(1).map(not)]);
    case 'after':
      return { kind: 'condition', query, weight: 1 };
    default:
      return node(kind, operands.map((part) => read(part)));
  }
}

/** What is ranked: each has its `document`, its `words`, and `holds(value, slot)`. */
function unitsOf(document, unit) {
  const wordsWhere = (holds) =>
    document.values
      .flatMap((value, index) => (isSearched(value) ? value.slots.filter((_, slot) => holds(index, slot)) : []))
      .map(({ spelling }) => spelling.toLowerCase());
  const paragraphs = document.values.flatMap((value, index) =>
    (isSearched(value) ? value.paragraphStarts : [])
      .map((_, number) => (other, slot) => other === index && value.slots[slot].paragraph === number),
  );
  const tests = unit === 'document' ? [() => true] : paragraphs.length > 0 ? paragraphs : [() => false];
  return tests.map((holds, index) => ({ document, number: index + 1, holds, words: wordsWhere(holds) }));
}

function withStatistics(term, units) {
  const tfs = units.map(({ document, holds }) => {
    return new Set(spansOf(term.query, document, term.context).filter(({ value, start }) => holds(value, start)).map(
      ({ value, start }) => `${value} ${start}`,
    )).size;
  });
  return Object.assign(term, { tfs, df: tfs.filter(Boolean).length });
}

function pnormOr(p, values, weights) {
  if (p === Infinity) return Math.max(...values.map((value, index) => value * weights[index])) / Math.max(...weights);
  return (sum(values.map((value, index) => (value * weights[index]) ** p)) / sum(weights.map((weight) => weight ** p))) ** (1 / p);
}

function evaluate(formula, leaf, and, or, document) {
  if (formula.kind === 'term') return leaf(formula);
  if (formula.kind === 'condition') return reasonsFor(formula.query, document) ? 1 : 0;
  const values = formula.parts.map((part) => evaluate(part, leaf, and, or, document));
  if (formula.kind === 'not') return 1 - values[0];
  if (formula.kind === 'min2') return and(values.sort((a, b) => b - a).slice(0, 2), [1, 1]);
  return values.length === 1 ? values[0] : { and, or }[formula.kind](values, formula.parts.map(({ weight }) => weight));
}

/** Equal terms are one dimension of the query's vector. */
function dimensionsOf(terms) {
  const groups = new Map();
  for (const term of terms) groups.set(term.key, [...(groups.get(term.key) ?? []), term]);
  return [...groups.values()].map(
    (group) => ({ ...group[0], times: group.length, wholeWeight: sum(group.map(({ wholeWeight }) => wholeWeight)) / group.length }),
  );
}

function scorersOf(options, units, formula, terms, relevant) {
  const { k1, b, mu, p } = options;
  const [N, corpusWords] = [units.length, sum(units.map(({ words }) => words.length))];
  const stretch = (at) => units[at].words.length / (corpusWords / N || 1);
  const wanted = terms.filter(({ isWanted, df }) => isWanted && df > 0);
  const adding = (valueOf) => (at) => sum(wanted.map((term) => term.wholeWeight * valueOf(term.tfs[at], term, at)));
  const tfIdf = ({ tfs, df }, at) => (df ? tfs[at] * Math.log(N / df) : 0);
  const alpha = options.alpha === 'auto' ? Math.max(0, ...terms.flatMap((term) => units.map((_, at) => tfIdf(term, at)))) : options.alpha;
  const extended = (power) => (at) => {
    const or = (values, weights) => pnormOr(power, values, weights);
    const and = (values, weights) => 1 - or(values.map((value) => 1 - value), weights);
    return evaluate(formula, (term) => (alpha ? Math.min(1, tfIdf(term, at) / alpha) : 0), and, or, units[at].document);
  };
  return {
    bm25: adding((tf, { df }, at) => tf && (Math.log(1 + (N - df + 0.5) / (df + 0.5)) * tf) / (tf + k1 * (1 - b + b * stretch(at)))),
    lm: adding((tf, { tfs }, at) =>
      Math.log((tf + (mu * sum(tfs)) / (corpusWords || 1)) / (units[at].words.length + mu || 1) || Number.MIN_VALUE)),
    bim: adding((tf, { tfs, df }) => {
      const [R, r] = [relevant.length, relevant.filter((at) => tfs[at]).length];
      return tf && Math.log(((r + 0.5) * (N - df - R + r + 0.5)) / ((df - r + 0.5) * (R - r + 0.5)));
    }),
    cosine(at) {
      const repeats = (tf) => tf && { log: 1 + Math.log(tf), raw: tf, binary: 1 }[options.tf];
      const rarity = (df) => ({ smooth: Math.log(1 + N / df), plain: Math.log(N / df), none: 1 })[options.idf];
      const { words } = units[at];
      const own = [...new Set(words)].map((word) =>
        repeats(words.filter((other) => other === word).length) * rarity(units.filter((unit) => unit.words.includes(word)).length));
      const dimensions = dimensionsOf(wanted);
      const asked = dimensions.map(({ times, wholeWeight, df }) => repeats(times) * wholeWeight * rarity(df));
      const lengths = Math.hypot(...own) * Math.hypot(...asked);
      return lengths && sum(dimensions.map(({ tfs, df }, index) => asked[index] * repeats(tfs[at]) * rarity(df))) / lengths;
    },
    pnorm: extended(p),
    fuzzy: extended(Infinity),
    belief(at) {
      const leaf = ({ tfs, df }) =>
        0.4 + (df && (0.6 * (tfs[at] / (tfs[at] + 0.5 + 1.5 * stretch(at))) * Math.log((N + 0.5) / df)) / Math.log(N + 1));
      const and = (values, weights) => values.reduce((product, value, index) => product * value ** weights[index], 1);
      return evaluate(formula, leaf, and, (values, weights) => 1 - and(values.map((value) => 1 - value), weights), units[at].document);
    },
    date: (at) => (units[at].document.year ? units[at].document.year * 10000 + 101 : 0),
    none: () => 0,
  };
}

/** The rows that a search lists, in no order: `{ document, paragraph, score, partial }`. `relevant` are the marked documents. */
export function rowsOf(query, documents, chosen = {}, relevant = []) {
  const options = { ...DEFAULTS, ...chosen };
  const units = documents.flatMap((document) => unitsOf(document, options.unit));
  const terms = [];
  const formula = formulaOf(query, terms);
  for (const term of terms) withStatistics(term, units).key = keyOf(term);
  const wanted = terms.filter(({ isWanted }) => isWanted);
  const holdsTerm = (at) => wanted.some(({ tfs }) => tfs[at]);
  const holdsReason = (at) => reasonsFor(query, units[at].document).some((reason) => {
    const [value, start] = reason.match(/\d+/g).map(Number);
    return units[at].holds(value, start);
  });
  const listedOf = (document, isListed) => {
    const own = [...units.keys()].filter((at) => units[at].document === document);
    const holding = own.filter(isListed);
    return holding.length > 0 ? holding : own.slice(0, 1);
  };
  const scoreAt = scorersOf(options, units, formula, terms, relevant.flatMap((document) => listedOf(document, holdsTerm)))[options.model];
  return documents.flatMap((document) => {
    const partial = !reasonsFor(query, document);
    if (partial && !(options.partial === 'on' && wanted.some((term) => spansOf(term.query, document, term.context).length > 0))) return [];
    return listedOf(document, partial ? holdsTerm : holdsReason)
      .map((at) => ({ document, paragraph: options.unit === 'paragraph' ? units[at].number : undefined, score: scoreAt(at), partial }));
  });
}

function keyOf({ query: { words, isHyphenated }, context: { fields, capitals } }) {
  const named = fields.filter((names) => !names.includes('all'));
  const searched = named.length > 0 ? named[0].filter((name) => named.every((names) => names.includes(name))) : fields.length > 0;
  return JSON.stringify([words.map((word) => word.replace(/(?<!\*)\*$/, '!')), isHyphenated, searched, [...new Set(capitals)].sort()]);
}
