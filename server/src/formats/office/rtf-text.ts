import iconv from 'iconv-lite';
import { type FileText, unreadContent } from './file-document';
import { type RtfHandler, scanRtf } from './rtf-tokens';
import { CHARACTERS, CODE_PAGES, DOCUMENT_CODE_PAGES, READ_THOUGH_STARRED, SET_APART, UNREAD } from './rtf-words';
import { fromSymbolFont } from './symbol-font';
import { TextBuilder } from './text-builder';

/** What a group inherits from the one around it. */
interface Group {
  destination: 'text' | 'unread' | 'fonttbl' | 'info' | 'upr' | 'title' | 'author';
  /** The destination outside `\upr`. */
  resumed?: Group['destination'];
  builder: TextBuilder;
  font?: number;
  /** How many characters follow each `\u` for readers that lack Unicode. */
  fallbackLength: number;
  isRaised?: boolean;
  isDeleted?: boolean;
}

/** The words of an RTF file. Notes, comments, text boxes, headers and footers follow the body. */
export function rtfToText(bytes: Uint8Array): FileText {
  const reader = new RtfText();
  scanRtf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), reader);
  return reader.finish();
}

class RtfText implements RtfHandler {
  private readonly body = new TextBuilder();
  private readonly setApart: TextBuilder[] = [];
  private readonly outer: Group[] = [];
  private group: Group = { destination: 'text', builder: this.body, fallbackLength: 1 };
  private readonly fontCodePages = new Map<number | undefined, string | undefined>();
  private readonly symbolFonts = new Set<number | undefined>();
  private codePage = 'cp1252';
  private defaultFont: number | undefined;
  private readonly properties = { title: '', author: '' };
  private readonly unread = { objects: 0, hasPictures: false };
  private footnotes = 0;
  private isStarred = false;
  private fallbackLeft = 0;
  /** Kept until they end, since a character may take two. */
  private undecoded = '';

  open(): void {
    this.endRun();
    this.outer.push(this.group);
    this.group = { ...this.group };
  }

  close(): void {
    this.endRun();
    this.group = this.outer.pop() ?? this.group;
  }

  bytes(bytes: string): void {
    const skipped = Math.min(this.fallbackLeft, bytes.length);
    this.fallbackLeft -= skipped;
    if (this.group.destination !== 'unread') this.undecoded += bytes.slice(skipped);
  }

  unicode(text: string): void {
    this.endRun();
    this.write(text);
  }

  control(word: string, parameter: number | undefined): void {
    const { group, isStarred } = this;
    this.isStarred = word === '*';
    if (group.destination === 'unread') return;
    if (this.fallbackLeft > 0 && CHARACTERS.has(word)) {
      this.fallbackLeft--;
      return;
    }
    this.endRun();
    if (word === 'pict') this.unread.hasPictures = true;
    if (word === 'objdata') this.unread.objects++;
    if (word === 'upr' && group.destination !== word) group.resumed = group.destination;
    if (word === 'fonttbl' || word === 'info' || word === 'upr') group.destination = word;
    else if (UNREAD.has(word) || (isStarred && !READ_THOUGH_STARRED.has(word))) group.destination = 'unread';
    else if (word === 'title' || word === 'author') group.destination = word;
    // `\upr` gives the same text twice, and `\ud` is the Unicode one.
    else if (word === 'ud') group.destination = group.resumed ?? group.destination;
    else if (SET_APART.has(word)) this.startSetApart(SET_APART.get(word)!);
    else if (CHARACTERS.has(word)) this.write(CHARACTERS.get(word)!);
    else this.apply(word, parameter);
  }

  finish(): FileText {
    this.endRun();
    for (const builder of this.setApart) this.body.append(builder.finish());
    const body = this.body.finish();
    const cutShort = this.outer.length > 0 ? ['it is cut short; what is there is indexed'] : [];
    return { ...body, ...this.properties, problems: [...cutShort, ...unreadContent(body.text, this.unread)] };
  }

  private apply(word: string, parameter: number | undefined): void {
    const { group } = this;
    switch (word) {
      case 'u':
        this.write(String.fromCharCode(parameter ?? 32));
        this.fallbackLeft = group.fallbackLength;
        break;
      case 'uc':
        group.fallbackLength = parameter ?? 1;
        break;
      case 'par':
      case 'sect':
      case 'row':
      case 'nestrow':
        if (group.isDeleted) group.builder.space();
        else group.builder.endParagraph();
        break;
      case 'line':
      case 'page':
      case 'column':
        group.builder.typedLineBreak();
        break;
      case 'tab':
      case 'cell':
      case 'nestcell':
        group.builder.tab();
        break;
      case 'f':
        group.font = parameter;
        break;
      case 'deff':
        group.font = this.defaultFont = parameter;
        break;
      case 'fcharset':
        this.fontCodePages.set(group.font, CODE_PAGES[parameter ?? 0]);
        break;
      case 'ansicpg':
        if (iconv.encodingExists(`cp${parameter}`)) this.codePage = `cp${parameter}`;
        break;
      case 'plain':
        Object.assign(group, { font: this.defaultFont, isRaised: false, isDeleted: false });
        break;
      case 'super':
      case 'sub':
      case 'nosupersub':
        group.isRaised = word === 'super' && parameter !== 0;
        break;
      case 'deleted':
        group.isDeleted = parameter !== 0;
        break;
      case 'chftn':
        if (group.builder === this.body) this.body.noteMark(String(this.footnotes + 1));
        break;
      default:
        this.codePage = DOCUMENT_CODE_PAGES.get(word) ?? this.codePage;
    }
  }

  private startSetApart(kind: string): void {
    const builder = new TextBuilder();
    builder.landmark(kind === 'footnote' ? `footnote ${++this.footnotes}` : kind);
    this.setApart.push(builder);
    Object.assign(this.group, { builder, isRaised: false });
  }

  private endRun(): void {
    const { undecoded } = this;
    this.fallbackLeft = 0;
    if (undecoded === '') return;
    this.undecoded = '';
    this.write(/[\x80-\xff]/.test(undecoded) ? iconv.decode(
      Buffer.from(undecoded, 'latin1'), this.fontCodePages.get(this.group.font) ?? this.codePage,
    ) : undecoded);
  }

  private write(written: string): void {
    const { destination, builder, font, isDeleted, isRaised } = this.group;
    if (destination === 'fonttbl' && /^\s*Symbol\s*(?:;|$)/.test(written)) this.symbolFonts.add(font);
    if (destination === 'title' || destination === 'author') this.properties[destination] += written;
    if (destination !== 'text') return;
    const text = this.symbolFonts.has(font) ? fromSymbolFont(written) : written;
    if (isDeleted) builder.writeDeleted(text);
    else if (isRaised) builder.writeRaised(text);
    else builder.write(text);
  }
}
