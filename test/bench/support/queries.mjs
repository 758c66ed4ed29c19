// Made-up searches, and how to tell that the editor has their counts.
export function queryKinds(word) {
  const group = () => `(${word().slice(0, 5)}! ${word().slice(0, 5)}! ${word()})`;
  return {
    word,
    and: () => `${word()} & ${word()}`,
    prefix: () => `${word().slice(0, 3)}!`,
    phrase: () => `"${word()} of"`,
    'groups under /5': () => `${group()} /5 ${group()}`,
    'groups under /s': () => `${group()} /s ${group()}`,
    'groups under /p': () => `${group()} /p ${group()} /p ${group()}`,
    nested: () => `(${group()} /5 ${group()}) /s ${group()}`,
    field: () => `ti,te(${word().slice(0, 5)}!)`,
    'leading wildcard': () => `!${word().slice(-4)}`,
    fuzzy: () => `${word()}~`,
    'fuzzy, two edits': () => `${word()}~2`,
  };
}

export const several = (count, make) => Array.from({ length: count }, (_, place) => make(place));

export function strategy(lines, word) {
  const kinds = Object.values(queryKinds(word)).slice(0, 8);
  return several(lines, (line) => (line % 5 === 4 ? `(#${line} OR #${line - 1}) & #${line - 2}` : kinds[line % kinds.length]())).join('\n');
}

/** Blocks of nine lines of terms and one that joins them. */
export function ovidStrategy(lines, word, heading = () => `${word()} ${word()}`) {
  const kinds = [
    () => `exp ${heading()}/`,
    () => `(${word().slice(0, 5)}* or ${word()}$ or ${word()} ${word()}).ti,ab,kf.`,
    () => `((${word()} or ${word()}) adj3 (${word()} or ${word().slice(0, 4)}* or ${word()})).tw.`,
    () => `${word()}?r.mp.`,
    () => `*${heading()}/dt, th`,
  ];
  const line = (n) => {
    if (n === lines) return `${several(lines / 10 - 1, (block) => 10 * (block + 1)).join(' or ')} or ${n - 1}`;
    return n % 10 === 0 ? `or/${n - 9}-${n - 1}` : kinds[n % kinds.length]();
  };
  return `@dialect ovid\n${several(lines, (place) => `${place + 1}. ${line(place + 1)}`).join('\n')}\n`;
}

export const isCount = (title) => /^\d/.test(title) && !title.includes('incomplete');
export const allCounted = (client, uri) => client.titlesWhen(uri, (titles) => titles.every(isCount));
/** A half-typed line has no count, so this waits only until nothing is being counted. */
export const settled = (client, uri) => client.titlesWhen(uri, (titles) => !titles.some((title) => title.startsWith('Counting')));
