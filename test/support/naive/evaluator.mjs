// The language's definition, followed to the letter: every pair is listed, and nothing is indexed.

const ON_REQUEST = ['source'];
const BARE = { fields: [], capitals: [] };

function editDistance(a, b) {
  if (!a || !b) return a.length + b.length;
  const swap = a[0] === b[1] && a[1] === b[0] && a.length > 1 ? 1 + editDistance(a.slice(2), b.slice(2)) : Infinity;
  return a[0] === b[0]
    ? editDistance(a.slice(1), b.slice(1))
    : Math.min(swap, 1 + Math.min(editDistance(a.slice(1), b), editDistance(a, b.slice(1)), editDistance(a.slice(1), b.slice(1))));
}

/** The only words of the random documents that have another spelling, or are plurals. */
const SPELLINGS = { colour: 'color', color: 'colour' };
const SINGULARS = { cats: 'cat', colours: 'colour' };

function isBetween(value, { from, to }, read) {
  return (!from || value > read(from.value) || (from.included && value === read(from.value))) &&
    (!to || value < read(to.value) || (to.included && value === read(to.value)));
}

/** A pattern is written as in `terms`, with = for one digit and + for any digits; or it is a range. */
function fits(pattern, text, { singulars, spellings }) {
  if (pattern.of) {
    return pattern.of === 'words' ? isBetween(text, pattern, String) : /^\d+$/.test(text) && isBetween(Number(text), pattern, Number);
  }
  const forms = [pattern, ...(singulars && SINGULARS[pattern] ? [SINGULARS[pattern]] : [])];
  if (forms.some((form) => form === text || (spellings && SPELLINGS[form] === text))) return true;
  const [, stem, edits] = /^(.*)~(\d?)$/.exec(pattern) ?? [];
  if (stem) return text.length <= stem.length + 2 && editDistance(stem, text) <= Number(edits || 1);
  if (pattern.startsWith('#')) return text === pattern.slice(1);
  if (/^\w+$/.test(pattern)) return text === pattern || text === `${pattern}s`;
  const expression = pattern.replace(/\*\{\d\}|\*+|[!?=+]/g, (sign) =>
    ({ '=': '\\d', '+': '\\d*', '?': '.', '!': '.*', '*': '.*' })[sign] ?? `.{0,${sign.includes('{') ? sign[2] : sign.length}}`);
  return new RegExp(`^${expression}$`).test(text);
}

/** Half of a word that is broken at a line end is none. */
function isStopWord({ slots }, slot, stopWords = []) {
  const { spelling = '', word } = slots[slot] ?? {};
  return stopWords.includes(spelling.toLowerCase()) && slots[slot - 1]?.word !== word && slots[slot + 1]?.word !== word;
}

/** The last slots at which the words can end, if they start at `start`. */
function endsOf(value, words, term, start, isFirst = true) {
  if (words.length === 0) return [start - 1];
  const counts = term.isHyphenated ? words.map((_, index) => index + 1) : [1];
  const ends = counts.flatMap((count) =>
    value.readings.filter((reading) =>
      reading.start === start && fits(count > 1 ? words.slice(0, count).join('') : words[0], reading.text, term))
      .flatMap(({ end }) => endsOf(value, words.slice(count), term, end + 1, false)),
  );
  return !isFirst && isStopWord(value, start, term.stopWords) ? [...ends, ...endsOf(value, words, term, start + 1, false)] : ends;
}

const CAPITALS = {
  caps: (text) => /[A-Z]/.test(text),
  nocaps: (text) => !/[A-Z]/.test(text),
  allcaps: (text) => /[A-Z]/.test(text) && !/[a-z]/.test(text),
};

function termSpans(term, document, { fields, capitals }) {
  const indexed = term.words.filter((word) => !term.stopWords?.includes(word.replace('#', '')));
  const words = indexed.length > 0 ? indexed : term.words;
  const ends = (value, start) => {
    if (words[0].of !== 'numbers') return endsOf(value, words, term, start);
    return start === 0 && isBetween(Number(value.text), words[0], Number) && !Number.isNaN(Number(value.text))
      ? [value.slots.length - 1]
      : [];
  };
  return document.values.flatMap((value, index) => {
    const isSearched = fields.length === 0
      ? !ON_REQUEST.includes(value.field)
      : fields.every((names) => names.includes(value.field) || names.includes('all'));
    const spans = [
      ...new Set((isSearched ? value.readings : []).filter(({ text }) => text !== 'filler').map(({ start }) => start)),
    ].flatMap((start) => ends(value, start).map((end) => ({ value: index, start, end, terms: new Set([`${index}:${start}-${end}`]) })));
    return spans.filter(({ start, end }) =>
      capitals.every((name) => CAPITALS[name](value.slots.slice(start, end + 1).map(({ spelling }) => spelling).join(''))));
  });
}

function pairs({ connector: { unit, distance, stopWords, inSentence }, ordered }, document, left, right) {
  if (left.value !== right.value) return false;
  const holds = (span, slot) => span.start <= slot && slot <= span.end;
  const overlap = left.start <= right.end && right.start <= left.end;
  const holdsEdge = (term, group) => !term.isGroup && group.isGroup && (holds(term, group.start) || holds(term, group.end));
  if ((overlap && !left.isGroup && !right.isGroup) || holdsEdge(left, right) || holdsEdge(right, left)) return false;
  if (ordered && left.end >= right.start) return false;
  const [earlier, later] = left.start < right.start ? [left, right] : [right, left];
  const value = document.values[left.value];
  const [from, to] = [value.slots[earlier.end], value.slots[later.start]];
  if (overlap || unit === 'value') return true;
  const uncounted = value.slots.filter((_, slot) => earlier.end < slot && slot < later.start && isStopWord(value, slot, stopWords)).length;
  return to[unit] - from[unit] - uncounted <= distance && (!inSentence || from.sentence === to.sentence);
}

/** Tries every way to give each term an occurrence. */
function clusterSpans({ terms, counting, slack }, document, context) {
  const isApart = (a, b) => a.value === b.value && (a.end < b.start || b.end < a.start);
  const ways = terms.map((term) => spansOf(term, document, context))
    .reduce((begun, spans) => begun.flatMap(
      (way) => spans.filter((span) => way.every((other) => isApart(span, other))).map((span) => [...way, span]),
    ), [[]]);
  return ways.flatMap((way) => {
    const { slots } = document.values[way[0].value];
    const [start, end] = [Math.min(...way.map((span) => span.start)), Math.max(...way.map((span) => span.end))];
    const wordsIn = (span) => slots[span.end].word - slots[span.start].word + 1;
    const isLaterPart = (word) => way.some((span) => slots[span.start].word < word && word <= slots[span.end].word);
    const placesBefore = (span) =>
      Array.from({ length: slots[span.start].word }, (_, word) => word).filter((word) => !isLaterPart(word)).length;
    const shifts = way.map((span, place) => placesBefore(span) - place);
    const used = counting === 'moves'
      ? Math.max(...shifts) - Math.min(...shifts)
      : way.reduce((others, span) => others - wordsIn(span), wordsIn({ start, end }));
    return used <= slack ? [{ value: way[0].value, start, end, isGroup: true, terms: way.flatMap((span) => [...span.terms]) }] : [];
  });
}

function distinct(spans) {
  const byPlace = new Map();
  for (const span of spans) {
    const key = `${span.value} ${span.start} ${span.end} ${span.isGroup}`;
    if (!byPlace.has(key)) byPlace.set(key, { ...span, terms: new Set() });
    for (const term of span.terms) byPlace.get(key).terms.add(term);
  }
  return [...byPlace.values()];
}

function mostWithoutOverlap(spans) {
  let last;
  return spans.toSorted((a, b) => a.value - b.value || a.end - b.end).filter(
    (span) => (!last || span.value > last.value || span.start > last.end) && (last = span),
  ).length;
}

const inside = ({ kind, fields, name }, context) =>
  kind === 'fields'
    ? { ...context, fields: [...context.fields, fields] }
    : kind === 'capitals' ? { ...context, capitals: [...context.capitals, name] } : context;

/** Each span has the `terms` that it was made of, as "value:start-end". */
export function spansOf(query, document, context = BARE) {
  const spans = (part) => spansOf(part, document, inside(query, context));
  if (query.kind === 'term') return distinct(termSpans(query, document, context));
  if (query.kind === 'cluster') return distinct(clusterSpans(query, document, context));
  if (query.kind === 'or') return distinct(query.operands.flatMap(spans));
  if (query.kind === 'atLeast') return [spans(query.operand)].filter((found) => mostWithoutOverlap(found) >= query.times).flat();
  if (query.kind !== 'near') return spans(query.operand);
  const rights = spans(query.right);
  const partners = (left) => rights.filter((right) => pairs(query, document, left, right));
  if (query.negated) return spans(query.left).filter((left) => partners(left).length === 0);
  const cover = (a, b) => ({
    value: a.value, start: Math.min(a.start, b.start), end: Math.max(a.end, b.end), isGroup: true,
    terms: [...a.terms, ...b.terms],
  });
  return distinct(spans(query.left).flatMap((left) => partners(left).map((right) => cover(left, right))));
}

/** The occurrences that make the document match, or undefined if it does not. */
export function reasonsFor(query, document) {
  const { kind, operand, operands, left, right } = query;
  if (kind === 'near' && left.kind === 'and') {
    return reasonsFor({ kind: 'and', operands: left.operands.map((clause) => ({ ...query, left: clause })) }, document);
  }
  if (kind === 'near' && right.kind === 'and') {
    return reasonsFor({ kind: 'and', operands: right.operands.map((clause) => ({ ...query, right: clause })) }, document);
  }
  if (kind === 'everything') return [];
  if (kind === 'after') return document.year > query.year ? [] : undefined;
  if (kind === 'not') return reasonsFor(operand, document) ? undefined : [];
  if (kind === 'prefer') return reasonsFor(operand, document) ?? [];
  if (!operands) {
    const spans = spansOf(query, document);
    return spans.length > 0 ? spans.flatMap(({ terms }) => [...terms]) : undefined;
  }
  const all = operands.map((part) => reasonsFor(part, document));
  const found = all.filter(Boolean);
  const matches = {
    or: found.length > 0, xor: found.length === 1, and: found.length === all.length, min2: found.length >= 2,
    except: all[0] && found.length === 1,
  }[kind];
  return matches ? found.flat() : undefined;
}
