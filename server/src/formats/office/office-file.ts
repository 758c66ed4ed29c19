import type { Reader } from '../format';
import type { Source } from '../source';
import { type FileText, readingsOf, unreadContent } from './file-document';
import { markupOf } from './html';
import { htmlToText } from './html-text';
import { OfficePackage, prefixed, type Relation } from './office-package';
import { NoteNumbers, PartText } from './part-text';
import { rtfToText } from './rtf-text';
import { TextBuilder } from './text-builder';

const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
/** The kinds of part that have text, in the order they are read, each with its landmark. */
const RELATED_TEXT = {
  diagramData: 'diagram',
  chart: 'chart',
  footnotes: 'footnotes',
  endnotes: 'endnotes',
  notesSlide: 'notes',
  comments: 'comments',
  header: 'header',
  footer: 'footer',
};

/** Word and PowerPoint files, which are told apart by what they hold. */
export const officeFile: Reader = {
  async *read(source) {
    checkIsPackage(source);
    yield* readingsOf(source, new PackageText(await OfficePackage.open(source)).read());
  },
};

function checkIsPackage(source: Source): void {
  const head = source.head();
  if (head.toString('latin1', 0, 2) === 'PK') return;
  if (head.length === 0) throw new Error('it is empty');
  if (source.name.startsWith('~$')) throw new Error('it is the lock file of an open document, and has no text');
  if (head.toString('hex', 0, 8) !== COMPOUND_FILE) throw new Error('it is damaged, or is not a Word or PowerPoint file');
  if (source.bytes().includes('EncryptedPackage', 0, 'utf16le')) throw new Error('it is encrypted; save a copy without the password');
  throw new Error('it is in the binary format of Office 97-2003; save it as DOCX or PPTX');
}

class PackageText {
  private readonly builder = new TextBuilder();
  private readonly notes = new NoteNumbers();
  private readonly problems: string[] = [];
  private readonly unread = { objects: 0, hasPictures: false };
  private readonly partsRead = new Set<string>();

  constructor(private readonly files: OfficePackage) {}

  read(): FileText {
    const relations = this.files.relationsOf('');
    const main = relations.find(({ kind }) => kind === 'officeDocument')?.part;
    if (!main || main.startsWith('xl/')) throw new Error('it is damaged, or is not a Word or PowerPoint file');
    if (/presentation[^/]*$/i.test(main)) this.readSlides(main);
    else {
      this.readPart(main);
      this.readRelated(main, '');
    }
    const properties = this.readProperties(relations.find(({ kind }) => kind === 'core-properties'));
    const body = this.builder.finish();
    return {
      ...body,
      title: properties.get('title'),
      author: properties.get('creator'),
      problems: [...this.problems, ...unreadContent(body.text, this.unread)],
    };
  }

  /** Slides keep their file names when they are moved, so only the presentation knows their order. */
  private readSlides(presentation: string): void {
    const parts = new Map(this.files.relationsOf(presentation).map(({ id, part }) => [id, part]));
    const slides: string[] = [];
    this.files.parse(presentation, {
      open(name, attributes) {
        const id = name === 'sldId' && prefixed(attributes, 'id');
        if (id) slides.push(parts.get(id) ?? `slide ${slides.length + 1}`);
      },
    });
    for (const [index, slide] of slides.entries()) {
      this.builder.landmark(`slide ${index + 1}`);
      this.salvage(() => this.readPart(slide));
      this.salvage(() => this.readRelated(slide, `slide ${index + 1} `));
    }
  }

  private readPart(part: string): void {
    if (this.partsRead.has(part)) return;
    this.partsRead.add(part);
    this.files.parse(part, new PartText(this.builder, this.notes));
  }

  private readRelated(owner: string, landmarkPrefix: string): void {
    const relations = this.files.relationsOf(owner);
    for (const { kind, part } of relations) {
      if (kind === 'aFChunk') this.readInserted(part);
      else if (kind === 'oleObject' || kind === 'package') this.unread.objects++;
      else if (kind === 'image') this.unread.hasPictures = true;
    }
    for (const [wanted, landmark] of Object.entries(RELATED_TEXT)) {
      for (const { part } of relations.filter(({ kind }) => kind === wanted)) {
        this.builder.landmark(landmarkPrefix + landmark);
        this.salvage(() => this.readPart(part));
      }
    }
  }

  /** Programs that generate Word files may put the text in as a file of another format. */
  private readInserted(name: string): void {
    const part = this.files.part(name);
    if (part?.extension === '.rtf') this.builder.append(rtfToText(part.bytes()));
    else if (part?.extension.includes('htm')) this.builder.append(htmlToText(markupOf(part)));
    else this.unread.objects++;
  }

  private readProperties(relation: Relation | undefined): Map<string, string> {
    const properties = new Map<string, string>();
    let value = '';
    if (relation && this.files.part(relation.part)) {
      this.salvage(() => this.files.parse(relation.part, {
        open: () => (value = ''), text: (text) => (value += text), close: (name) => properties.set(name, value),
      }));
    }
    return properties;
  }

  /** One damaged part does not cost the others. */
  private salvage(read: () => void): void {
    try {
      read();
    } catch (error) {
      this.problems.push(`${(error as Error).message}; the rest is indexed`);
    }
    this.builder.endParagraph();
  }
}
