import type { Extent, FieldValue, Layout } from '../../text/document';

export interface LaidOutText {
  text: string;
  layout: Layout;
  landmarks?: FieldValue['landmarks'];
}

const NOTE_MARK = /^\s*[[(]?(?:\d{1,3}(?:\s?[,–-]\s?\d{1,3})*|[*†‡]+)[\])]?\s*$/;
/** A whole word, a number or punctuation. After a letter or two, as in "cm2", a raised number is part of the word. */
const TAKES_A_NOTE = /(?:\p{L}{3}|[\d.,;:?!)\]"'”’])$/u;

/** Each gives way to those after it. */
const GAPS = ['', ' ', '\t', '\n', '\n\n'];
const [NO_GAP, SPACE, TAB, LINE, PARAGRAPH] = GAPS.keys();

export function isNoteMark(text: string): boolean {
  return NOTE_MARK.test(text);
}

/** Line ends in markup are only spaces. Looking first is much quicker than a pattern that finds nothing. */
function unwrapped(text: string): string {
  return text.includes('\n') || text.includes('\r') || text.includes('\u00a0') ? text.replace(/[\r\n\u00a0]\s*/g, ' ') : text;
}

/**
 * Turns what a reader finds in markup into text with its layout. Gaps are written only between words, so callers may ask
 * for them freely.
 */
export class TextBuilder {
  private readonly pieces: string[] = [];
  private readonly layout: Layout = { paragraphStarts: [], asides: [] };
  private readonly landmarks: [number, string][] = [];
  private length = 0;
  private gap = PARAGRAPH;
  private nextLandmark: string | undefined;
  private waitingAsides: string[] = [];
  private deleted = '';

  get isEmpty(): boolean {
    return this.length === 0;
  }

  get isInWord(): boolean {
    return this.gap === NO_GAP;
  }

  /** Continues the current word, unless there is white space between. */
  write(written: string): void {
    this.endDeletion();
    const words = written.trim();
    if (words[0] !== written[0]) this.space();
    if (words === '') return;
    const text = unwrapped(words);
    const wordEnd = this.waitingAsides.length > 0 ? text.indexOf(' ') : -1;
    if (wordEnd > 0) {
      this.put(text.slice(0, wordEnd));
      this.write(text.slice(wordEnd));
    } else this.put(text);
    if (words.at(-1) !== written.at(-1)) this.space();
  }

  /** Superscript, which is often a note's number. */
  writeRaised(text: string): void {
    if (this.isInWord && isNoteMark(text) && TAKES_A_NOTE.test(this.lastCharacters())) this.noteMark(text);
    else this.write(text);
  }

  /** Keeps 10^5 from reading as 105. */
  startExponent(): void {
    if (this.isInWord && /\d$/.test(this.lastCharacters())) this.write('^');
  }

  noteMark(text: string): void {
    this.aside(/[[(]/.test(text) ? text : `[${text.trim()}]`);
    if (/\s$/.test(text)) this.space();
  }

  /** Text struck out in a tracked change, which may come in many runs. */
  writeDeleted(text: string): void {
    this.deleted += text;
  }

  /** Text outside the flow. It waits for the end of the current word, so as not to break it. */
  aside(text: string): void {
    if (text.trim() === '') return;
    this.waitingAsides.push(unwrapped(text.trim()));
    if (!this.isInWord) this.space();
  }

  space(): void {
    this.widenGap(SPACE);
  }

  tab(): void {
    this.widenGap(TAB);
  }

  lineBreak(): void {
    this.widenGap(LINE);
  }

  /** Two in a row leave a blank line, which a reader takes for a paragraph's end. */
  typedLineBreak(): void {
    this.widenGap(this.gap === LINE ? PARAGRAPH : LINE);
  }

  endParagraph(): void {
    this.widenGap(PARAGRAPH);
  }

  /** Names the place of the next text. */
  landmark(name: string): void {
    this.nextLandmark = name;
  }

  /** Adds text that is laid out already, as paragraphs of its own. */
  append({ text, layout, landmarks = [] }: LaidOutText): void {
    if (text.trim() === '') return;
    this.endParagraph();
    const offset = this.put(text)[0];
    for (const start of layout.paragraphStarts) if (start > 0) this.layout.paragraphStarts.push(offset + start);
    for (const [start, end] of layout.asides) this.layout.asides.push([offset + start, offset + end]);
    for (const [start, earlier] of layout.sequels ?? []) (this.layout.sequels ??= []).push([offset + start, offset + earlier]);
    for (const [start, name] of landmarks) this.landmarks.push([offset + start, name]);
    this.endParagraph();
  }

  finish(): LaidOutText {
    this.endParagraph();
    return { text: this.pieces.join(''), layout: this.layout, ...(this.landmarks.length > 0 && { landmarks: this.landmarks }) };
  }

  private lastCharacters(): string {
    return this.pieces.slice(-3).reduce((characters, piece) => characters + piece.slice(-3), '');
  }

  private endDeletion(): void {
    if (this.deleted === '') return;
    const deleted = this.deleted.trim();
    this.deleted = '';
    if (deleted !== '') this.aside(`[${deleted}]`);
  }

  private widenGap(gap: number): void {
    this.endDeletion();
    if (this.waitingAsides.length > 0) {
      for (const aside of this.waitingAsides) {
        this.gap = Math.max(this.gap, SPACE);
        this.layout.asides.push(this.put(aside));
      }
      this.waitingAsides = [];
    }
    this.gap = Math.max(this.gap, gap);
  }

  private put(text: string): Extent {
    if (this.gap !== NO_GAP && this.length > 0) {
      this.pieces.push(GAPS[this.gap]);
      this.length += GAPS[this.gap].length;
    }
    const start = this.length;
    if (this.gap === PARAGRAPH) this.layout.paragraphStarts.push(start);
    if (this.nextLandmark !== undefined) this.landmarks.push([start, this.nextLandmark]);
    this.nextLandmark = undefined;
    this.gap = NO_GAP;
    this.pieces.push(text);
    this.length += text.length;
    return [start, this.length];
  }
}
