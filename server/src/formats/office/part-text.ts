import { type Attributes, prefixed, type XmlHandler } from './office-package';
import { fromSymbolFont } from './symbol-font';
import { TextBuilder } from './text-builder';

/** Numbers the notes and comments of a document in the order they are met, as Word does. */
export class NoteNumbers {
  private readonly numbers = new Map<string, Map<string | undefined, number>>();

  of(kind: string, id: string | undefined): number {
    const numbers = this.numbers.get(kind) ?? new Map<string | undefined, number>();
    this.numbers.set(kind, numbers);
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    return numbers.get(id)!;
  }
}

/** Writes the text of one part. Word's markup and that of slides and drawings share their names for paragraphs, runs and text. */
export class PartText implements XmlHandler {
  private depth = 0;
  private skippedDepth = 0;
  private isInText = false;
  private isRaised = false;
  private isInRunProperties = false;
  private joinsNextParagraph = false;
  private deletionDepth = 0;
  private textsSeen = 0;
  private textsBeforeChoice = 0;
  /** The text around each open text box, and the boxes that wait for the end of its paragraph. */
  private readonly around: { builder: TextBuilder; boxes: TextBuilder[] }[] = [];
  private boxes: TextBuilder[] = [];

  constructor(
    private builder: TextBuilder,
    private readonly notes = new NoteNumbers(),
  ) {}

  open(name: string, attributes: Attributes): void {
    this.depth++;
    if (this.skippedDepth > 0) return;
    switch (name) {
      case 't':
      case 'delText':
      case 'text':
      case 'v':
        this.isInText = true;
        break;
      case 'r':
        this.isRaised = false;
        break;
      case 'rPr':
        this.isInRunProperties = true;
        this.isRaised = Number.parseInt(attributes.baseline) > 0;
        break;
      case 'vertAlign':
        this.isRaised = prefixed(attributes, 'val') === 'superscript';
        break;
      case 'del':
        if (this.isInRunProperties) this.joinsNextParagraph = true;
        else this.deletionDepth ||= this.depth;
        break;
      case 'tab':
      case 'ptab':
        if (this.deletionDepth > 0) this.write(' ');
        else this.builder.tab();
        break;
      case 'br':
      case 'cr':
        if (this.deletionDepth > 0) this.write(' ');
        else this.builder.typedLineBreak();
        break;
      case 'noBreakHyphen':
        this.write('-');
        break;
      case 'sym':
        this.write(prefixed(attributes, 'font') === 'Symbol' ? fromSymbolFont(
          String.fromCharCode(Number.parseInt(prefixed(attributes, 'char') ?? '20', 16)),
        ) : ' ');
        break;
      case 'footnoteReference':
      case 'endnoteReference':
        this.builder.noteMark(String(this.notes.of(name.replace('Reference', ''), prefixed(attributes, 'id'))));
        break;
      case 'footnote':
      case 'endnote':
      case 'comment':
        // Separators are notes with a type.
        if ((prefixed(attributes, 'type') ?? 'normal') === 'normal') {
          this.builder.landmark(`${name} ${this.notes.of(name, prefixed(attributes, 'id'))}`);
        }
        break;
      case 'txbxContent':
        this.around.push({ builder: this.builder, boxes: this.boxes });
        [this.builder, this.boxes] = [new TextBuilder(), []];
        break;
      case 'textpath':
        this.builder.aside(attributes.string ?? '');
        break;
      case 'Choice':
        this.textsBeforeChoice = this.textsSeen;
        break;
      // These repeat text that is read elsewhere, or hold none that is shown.
      case 'Fallback':
        if (this.textsSeen > this.textsBeforeChoice) this.skippedDepth = this.depth;
        break;
      case 'fld':
        if (attributes.type === 'slidenum') this.skippedDepth = this.depth;
        break;
      case 'moveFrom':
      case 'rPrChange':
      case 'tabs':
      case 'rt':
      case 'numCache':
        this.skippedDepth = this.depth;
    }
  }

  text(text: string): void {
    if (!this.isInText) return;
    this.textsSeen++;
    this.write(text);
  }

  close(name: string): void {
    const depth = this.depth--;
    if (this.skippedDepth > 0) {
      if (depth === this.skippedDepth) this.skippedDepth = 0;
      return;
    }
    this.isInText = false;
    if (depth === this.deletionDepth) this.deletionDepth = 0;
    if (name === 'rPr') this.isInRunProperties = false;
    // A chart's labels and a slide's comments have no paragraphs of their own.
    else if (name === 'p' || name === 'v' || name === 'text') this.endParagraph();
    else if (name === 'e' || name === 'num' || name === 'oMath') this.builder.space();
    else if (name === 'txbxContent') {
      const box = this.builder;
      ({ builder: this.builder, boxes: this.boxes } = this.around.pop()!);
      this.boxes.push(box);
    }
  }

  private write(text: string): void {
    if (this.deletionDepth > 0) this.builder.writeDeleted(text);
    else if (this.isRaised) this.builder.writeRaised(text);
    else this.builder.write(text);
  }

  private endParagraph(): void {
    if (this.joinsNextParagraph) this.builder.space();
    else this.builder.endParagraph();
    this.joinsNextParagraph = false;
    for (const box of this.boxes.splice(0)) this.builder.append(box.finish());
  }
}
