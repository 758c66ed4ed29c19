import type { Handler } from 'htmlparser2';
import type { FieldValue } from '../../text/document';
import { parseMarkup } from '../parse-markup';
import { DEEPEST_ELEMENT } from '../source';
import type { Element } from './elements';
import { decodeEntities } from './entities';
import { GENERATIONS } from './generations';
import { SectionText } from './section-text';

const SECTION_FIELDS = new Map(
  Object.entries({
    abstract: 'abstract', sdoab: 'abstract', 'subdoc-abstract': 'abstract',
    description: 'description', sdode: 'description', 'subdoc-description': 'description',
    claims: 'claims', sdocl: 'claims', 'subdoc-claims': 'claims',
  }),
);

/**
 * One patent's markup: its bibliographic part as a tree, and its long sections as text.
 * The parser forgives the unclosed elements of SGML, and never reads a DTD.
 */
export class PatentMarkup implements Partial<Handler> {
  bibliography: Element | undefined;
  readonly sections: FieldValue[] = [];
  private readonly openElements: Element[] = [];
  private section: SectionText | undefined;

  constructor(markup: string) {
    parseMarkup(markup, this, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true, decodeEntities: false });
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    const field = SECTION_FIELDS.get(name);
    // Sections do not nest, so one that was left open does not take in the next.
    if (field) {
      this.endSection();
      this.section = new SectionText(field);
    } else if (this.section) this.section.open(name, attributes);
    else if (this.openElements.length >= DEEPEST_ELEMENT) this.openElements.push(this.openElements.at(-1)!);
    else if (this.openElements.length > 0 || GENERATIONS.has(name)) {
      const element = { name: roleOf(attributes) ?? name, children: [] };
      this.openElements.at(-1)?.children.push(element);
      this.openElements.push(element);
      this.bibliography ??= element;
    }
  }

  ontext(text: string): void {
    if (this.section) this.section.text(decodeEntities(text));
    else this.openElements.at(-1)?.children.push(decodeEntities(text));
  }

  onclosetag(name: string): void {
    if (SECTION_FIELDS.has(name)) this.endSection();
    else if (this.section) this.section.close(name);
    else this.openElements.pop();
  }

  private endSection(): void {
    if (this.section && !this.section.builder.isEmpty) this.sections.push({ field: this.section.field, ...this.section.builder.finish() });
    this.section = undefined;
  }
}

/** Inventors until 2012, and many assignees since, are listed only as applicants. */
function roleOf(attributes: Record<string, string>): string | undefined {
  if (attributes['app-type'] === 'applicant-inventor') return 'applicant-inventor';
  return attributes['applicant-authority-category'] === 'assignee' ? 'applicant-assignee' : undefined;
}
