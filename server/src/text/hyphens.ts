const HYPHEN_AT_LINE_END = /(?<!\p{L})(\p{L}+)-(?=[ \t]*[\r\n]\s*(\p{L}+))/gu;
/** Far quicker to look for, and most text has none. */
const BARE_HYPHEN_AT_LINE_END = /-[ \t]*[\r\n]/;

/** Makes a hyphen at the end of a line soft where the word is known whole, by default from the text itself. No offset moves. */
export function softenHyphens(text: string, isWord = wordsIn(text)): string {
  if (!BARE_HYPHEN_AT_LINE_END.test(text)) return text;
  return text.replace(HYPHEN_AT_LINE_END, (broken, head: string, tail: string) => (isWord(head + tail) ? `${head}\u00ad` : broken));
}

function wordsIn(text: string): (word: string) => boolean {
  let words: Set<string> | undefined;
  return (word) => (words ??= new Set(text.toLowerCase().match(/\p{L}+/gu))).has(word.toLowerCase());
}
