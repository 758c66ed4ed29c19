/** What each character is to the normaliser, and how a word is folded. */

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const IDEOGRAPH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ーｰ]/u;
/** Half-width voicing marks are letters to Unicode, but they belong to the kana before them. */
const MARK = /[\p{M}\uff9e\uff9f]/u;
const APOSTROPHE = /['’‘ʼʻ′＇`´]/;
const HYPHEN = /[-‐‑‒–−﹣－]/;
/** Stands for markup inside a word, as in `**un**fair`. It joins as a bracket does, and is not shown. */
export const UNSEEN_JOINT = '\u2063';
const BRACKET = /[()[\]（）［］\u2063]/;

export const OTHER = 0;
export const LETTER_OR_DIGIT = 1;
export const COMBINING = 2;
export const WORD_BY_ITSELF = 3;
export const APOSTROPHE_SIGN = 4;
export const HYPHEN_SIGN = 5;
export const BRACKET_SIGN = 6;
export const PERIOD = 7;
export const SPACE = 8;

function classify(character: string): number {
  if (APOSTROPHE.test(character)) return APOSTROPHE_SIGN;
  if (MARK.test(character)) return COMBINING;
  if (WORD_CHARACTER.test(character)) return IDEOGRAPH.test(character) ? WORD_BY_ITSELF : LETTER_OR_DIGIT;
  if (HYPHEN.test(character)) return HYPHEN_SIGN;
  if (BRACKET.test(character)) return BRACKET_SIGN;
  if (character === '.' || character === '．') return PERIOD;
  return /[\s\u0085]/.test(character) ? SPACE : OTHER;
}

const UNKNOWN = 255;
const classes = new Uint8Array(0x110000).fill(UNKNOWN);

export function classOf(codePoint: number): number {
  if (classes[codePoint] === UNKNOWN) classes[codePoint] = classify(String.fromCodePoint(codePoint));
  return classes[codePoint];
}

export function classAt(text: string, offset: number): number {
  return offset >= 0 && offset < text.length ? classOf(text.codePointAt(offset)!) : OTHER;
}

/** Where the word that starts at `start` ends; `start` itself if no word starts there. */
export function wordEnd(text: string, start: number): number {
  const first = classAt(text, start);
  if (first !== LETTER_OR_DIGIT && first !== WORD_BY_ITSELF) return start;
  let at = start;
  for (;;) {
    at += text.codePointAt(at)! > 0xffff ? 2 : 1;
    const next = classAt(text, at);
    if (next !== COMBINING && (next !== LETTER_OR_DIGIT || first === WORD_BY_ITSELF)) return at;
  }
}

/** Whether a possessive `'s` starts here: after a word or its closing punctuation, as in `Inc.'s`. */
export function isPossessiveAt(text: string, offset: number): boolean {
  if (offset === 0 || classAt(text, offset) !== APOSTROPHE_SIGN || !'sSｓＳ'.includes(text[offset + 1] ?? ' ')) return false;
  return wordEnd(text, offset + 1) === offset + 2 && !/[\s(["“]/.test(text[offset - 1]);
}

/** Accents, and the optional vowel points of Hebrew and Arabic. Other marks spell a different word. */
const ACCENTS =
  // eslint-disable-next-line no-misleading-character-class -- the marks are meant one by one
  /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe0f\ufe20-\ufe2f\u{e0100}-\u{e01ef}]+/gu;
const NOT_IN_A_WORD = /[^\p{L}\p{N}\p{M}]+/gu;
/** Letters that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i', ς: 'σ' };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** A word without its case, accents, ligatures and width forms. */
export function fold(word: string): string {
  if (/^[a-z0-9]*$/i.test(word)) return word.toLowerCase();
  const bare = word.normalize('NFKD').toLowerCase().replace(ACCENTS, '').replace(NOT_IN_A_WORD, '');
  return bare.replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter]).normalize('NFC') || word;
}

/** Two digits are never joined, so that `3.5` stays apart from `35`. */
export function canJoin(left: string, right: string): boolean {
  return !(/\p{N}/u.test(left.at(-1) ?? '') && /\p{N}/u.test(right[0] ?? ''));
}

export function isSingleLetter(folded: string): boolean {
  return folded.length === 1 && /\p{L}/u.test(folded) && classAt(folded, 0) === LETTER_OR_DIGIT;
}
