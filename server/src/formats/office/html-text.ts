import type { Handler } from 'htmlparser2';
import type { Link } from '../../text/document';
import { findLayout } from '../../text/layout/layout';
import { parseMarkup } from '../parse-markup';
import { isNoteMark, type LaidOutText, TextBuilder } from './text-builder';

export interface HtmlText extends LaidOutText {
  title?: string;
  /** With their addresses as they are written. */
  links: Link[];
}

const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tr ul`.split(/\s+/),
);
const SEPARATE = new Set(['td', 'th', 'option', 'button', 'textarea', 'img', 'input', 'text', 'rt']);
const UNSEEN = new Set(['script', 'style', 'template']);

/** The words of an HTML page or fragment, in the paragraphs that its markup makes. */
export function htmlToText(html: string): HtmlText {
  const page = new Page();
  // A title that is never closed would swallow the page.
  const markup = /<\/title/i.test(html) ? html : html.replace(/<title>/i, '');
  parseMarkup(markup, page, { recognizeSelfClosing: true, recognizeCDATA: true });
  return page.finish();
}

class Page implements Partial<Handler> {
  private readonly builder = new TextBuilder();
  private title: string | undefined;
  private readonly links: Link[] = [];
  private openLink: Link | undefined;
  private depth = 0;
  private unseenDepth = 0;
  /** An element whose text is dealt with as a whole when it ends. */
  private held: { name: string; depth: number; text: string } | undefined;

  onopentag(name: string, attributes: Record<string, string>): void {
    this.depth++;
    if (UNSEEN.has(name)) this.unseenDepth ||= this.depth;
    this.separate(name);
    if (name === 'br') this.lineBreak();
    if (name === 'a' && attributes.href && this.unseenDepth === 0) this.links.push((this.openLink = { to: attributes.href, text: '' }));
    else if (this.openLink && (name === 'br' || BLOCKS.has(name) || SEPARATE.has(name))) this.openLink.text += ` ${attributes.alt ?? ''} `;
    const isHeld = name === 'pre' || name === 'sup' || (name === 'title' && this.builder.isEmpty) ||
      (name === 'a' && attributes.href?.includes('#'));
    if (isHeld) this.held ??= { name, depth: this.depth, text: '' };
  }

  ontext(text: string): void {
    if (this.unseenDepth > 0) return;
    if (this.openLink) this.openLink.text += text;
    if (this.held) this.held.text += text;
    else this.builder.write(text);
  }

  onclosetag(name: string): void {
    if (this.held?.depth === this.depth) this.release();
    if (name === 'a') this.openLink = undefined;
    else if (this.openLink && BLOCKS.has(name)) this.openLink.text += ' ';
    if (this.unseenDepth === this.depth) this.unseenDepth = 0;
    this.depth--;
    this.separate(name);
  }

  finish(): HtmlText {
    this.release();
    return { ...this.builder.finish(), links: this.links, ...(this.title && { title: this.title }) };
  }

  private lineBreak(): void {
    if (this.held) this.held.text += '\n';
    else this.builder.typedLineBreak();
  }

  private separate(name: string): void {
    const isBlock = BLOCKS.has(name);
    if (!isBlock && !SEPARATE.has(name)) return;
    if (this.held?.name === 'pre') {
      this.held.text += isBlock ? '\n' : ' ';
      return;
    }
    this.release();
    if (isBlock) this.builder.endParagraph();
    else if (name === 'td' || name === 'th') this.builder.tab();
    else this.builder.space();
  }

  private release(): void {
    if (!this.held) return;
    const { name, text } = this.held;
    this.held = undefined;
    if (name === 'pre') this.builder.append({ text, layout: findLayout(text) });
    else if (name === 'title' && !this.title) this.title = text.replace(/\s+/g, ' ').trim();
    else if (name === 'sup') this.builder.writeRaised(text);
    else if (name === 'a' && this.builder.isInWord && isNoteMark(text)) this.builder.noteMark(text);
    else this.builder.write(text);
  }
}
