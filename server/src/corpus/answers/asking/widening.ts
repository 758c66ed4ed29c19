/** Adds what the corpus suggests to web-style terms. Every request passes through here, so all counts and lists agree. */
import { operandsOf, type Query, type Term } from '../../../query/model';
import { textOf } from '../../../query/term-text';
import type { Plan } from '../../../search/plan';
import { expansionsOf } from '../expansions';
import type { Answered, Inquirer } from '../inquirer';
import { linkedBy } from './link-text';
import { respelled } from './spelling';

const MOST_FORMS_NAMED = 6;
/** Inside these a term must be at a place in the document itself, which the text of a link to it is not. */
const NEED_A_PLACE: ReadonlySet<Query['kind']> = new Set(['near', 'cluster', 'atLeast', 'fields', 'capitals']);

/** The widening of one batch of requests. A term stays one term, so a query keeps its shape. */
export class Widening {
  /** Apart for where links count and where they do not. Each part is widened once, so that a shared line stays shared. */
  private readonly done = [new Map<object, unknown>(), new Map<object, unknown>()];
  private readonly isNeeded: boolean;

  constructor(
    private readonly inquiry: Inquirer,
    batch: unknown,
  ) {
    this.isNeeded = holdsWebTerm(batch, new Set());
  }

  /** Any plain data, with the queries in it widened. */
  async of<T>(value: T, countsLinks = true): Promise<T> {
    if (!this.isNeeded || !isPlainData(value)) return value;
    const done = this.done[Number(countsLinks)];
    if (!done.has(value)) done.set(value, isTerm(value) ? await this.term(value, countsLinks) : await this.parts(value, countsLinks));
    return done.get(value) as T;
  }

  /** As the inquiry answers, with caveats that say how the query was widened. */
  async answer<Asked extends { query: Query }, T>(request: Asked, run: (plan: Plan, widened: Asked) => Promise<T>): Promise<Answered<T>> {
    if (!this.isNeeded) return this.inquiry.answer(request.query, (plan) => run(plan, request));
    const started = performance.now();
    const widened = await this.of(request);
    const answer = await this.inquiry.answer(widened.query, (plan) => run(plan, widened));
    return { ...answer, caveats: [...(await this.notesOn(widened.query)), ...answer.caveats], ms: performance.now() - started };
  }

  private async notesOn(widened: Query): Promise<string[]> {
    const nodes = new Set([widened]);
    for (const node of nodes) for (const operand of operandsOf(node)) nodes.add(operand);
    const terms = [...nodes].filter((node): node is Term => node.kind === 'term' && node.widens !== undefined);
    return [...new Set(terms.flatMap(({ note }) => note?.split('\n') ?? [])), ...(await this.otherForms(terms))];
  }

  private async parts(value: object, countsLinks: boolean): Promise<object> {
    const entries = Object.entries(value);
    const inside = countsLinks && !NEED_A_PLACE.has((value as Query).kind);
    for (const entry of entries) if (entry[0] !== 'range') entry[1] = await this.of(entry[1], inside);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  private async term(written: Term, countsLinks: boolean): Promise<Term> {
    const { inquiry } = this;
    const term = written.widens === 'word' ? await respelled(written, inquiry) : written;
    const linked = term.widens && countsLinks ? await linkedBy(term, inquiry) : [];
    if (linked.length === 0) return term;
    const added = (await inquiry.count(inquiry.planner.plan({ ...term, linked }))) - (await inquiry.count(inquiry.planner.plan(term)));
    if (added === 0) return term;
    const note =
      `${added === 1 ? '1 document has' : `${added} documents have`} “${textOf(term)}” only in the text of links to ${added === 1 ? 'it' : 'them'}.`;
    return { ...term, linked, note: term.note ? `${term.note}\n${note}` : note };
  }

  /** The forms of a word share its range, and the one that was typed comes first. */
  private async otherForms(terms: Term[]): Promise<string[]> {
    const typed = new Map<number, string>();
    const forms: { word: string; documents: number }[] = [];
    for (const term of terms) {
      const [word] = term.words;
      if (!term.stemming || term.words.length > 1 || word.kind !== 'word') continue;
      if (!typed.has(term.range.start)) typed.set(term.range.start, word.text);
      const own = { ...term, linked: undefined };
      forms.push(...(await expansionsOf(this.inquiry, own, own, Infinity))[0].words);
    }
    const others = new Set(forms.sort((a, b) => b.documents - a.documents).map(({ word }) => word));
    for (const word of typed.values()) others.delete(word);
    const more = others.size > MOST_FORMS_NAMED ? ` and ${others.size - MOST_FORMS_NAMED} more` : '';
    return others.size === 0 ? [] : [`Other forms count too: ${[...others].slice(0, MOST_FORMS_NAMED).join(', ')}${more}.`];
  }
}

function holdsWebTerm(value: unknown, seen: Set<object>): boolean {
  if (!isPlainData(value) || seen.has(value)) return false;
  if (isTerm(value)) return value.widens !== undefined;
  seen.add(value);
  return Object.values(value).some((part) => holdsWebTerm(part, seen));
}

function isPlainData(value: unknown): value is object {
  return typeof value === 'object' && value !== null && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
}

function isTerm(value: object): value is Term {
  return (value as Query).kind === 'term' && 'words' in value;
}
