/** Documents that hold some of a query's terms, and fail it. */
import { add, addAll, type Bits, copyOf, has, keepOnly, membersOf, removeAll } from '../index/bits';
import { isSearchedByDefault } from '../query/fields';
import type { Matcher } from '../search/matcher';
import type { Plan } from '../search/plan';
import { STOP_WORDS } from '../text/stop-words';
import type { Formula, Operand } from './formula';
import { clauseOf, leafLabel, summaryOf } from './labels';
import type { Clause } from '../protocol/ranking';
import type { Subject } from './subject';

/** With `partial=fill`, near misses follow fewer hits than this. */
export const FEW_HITS = 10;

export function nearMissesIn(matcher: Matcher, terms: Plan[], matches: Bits): Bits {
  const holders = terms.reduce((found, term) => addAll(found, matcher.documents(term)), matcher.view.noDocuments());
  return removeAll(keepOnly(holders, matcher.view.live), matches);
}

/** What a near miss must have to fill a short list. */
export interface Demands {
  /** The clauses that are about words, and how many of them it needs. */
  words: Plan[];
  least: number;
  conditions: Plan[];
}

/**
 * Only words may be lacking: what the query excludes stays out, and so does what fails a date or lies on another path. Stop
 * words do not count.
 */
export function demandsOf({ root, reader }: Subject): Demands {
  const known = new Map<Formula, boolean>();
  const all = clausesOf(root.formula);
  const hasTellingWords = all.some((clause) => isAboutWords(clause, known) && !isStopWord(clause));
  const clauses = all.filter((clause) => !(hasTellingWords && isStopWord(clause)));
  const [words, conditions] = [true, false].map((wanted) => {
    return clauses.filter((clause) => isAboutWords(clause, known) === wanted).map((clause) => reader.planOf(clause));
  });
  return { words, conditions, least: Math.max(1, Math.min(words.length - 1, Math.floor(words.length / 2) + 1)) };
}

/** The near misses that have most of the query's clauses, by how many they lack. */
export function closestOf(subject: Subject, matcher: Matcher, nearMisses: Bits): Map<number, Bits> {
  const { words, least, conditions } = demandsOf(subject);
  const candidates = conditions.reduce((kept, condition) => keepOnly(kept, matcher.documents(condition)), copyOf(nearMisses));
  const held = new Int32Array(matcher.view.segment.documents.size);
  for (const clause of words) for (const document of membersOf(matcher.documents(clause))) held[document]++;
  const tiers = new Map<number, Bits>();
  for (const document of membersOf(candidates)) {
    if (held[document] < least) continue;
    const lacking = words.length - held[document];
    add(tiers.get(lacking) ?? tiers.set(lacking, matcher.view.noDocuments()).get(lacking)!, document);
  }
  return tiers;
}

function clausesOf(root: Formula): Formula[] {
  const found = new Set([root]);
  for (const { kind, operands } of found) if (kind === 'and') for (const { formula } of operands) found.add(formula);
  return [...found].filter(({ kind }) => kind !== 'and');
}

function isStopWord({ kind, query, context }: Formula): boolean {
  return kind === 'term' && context.fields === undefined && STOP_WORDS.has(leafLabel(query));
}

function isAboutWords(formula: Formula, known: Map<Formula, boolean>): boolean {
  const { kind, operands, context: { fields } } = formula;
  if (kind === 'term') return fields === undefined || fields === 'all' || fields.some(isSearchedByDefault);
  if (kind === 'not' || kind === 'prefer') return false;
  if (!known.has(formula)) known.set(formula, operands.some((operand) => isAboutWords(operand.formula, known)));
  return known.get(formula)!;
}

/** What one document lacks of a clause, and whether it has any of it. */
interface Shortfall {
  lacks: Operand[];
  isBegun: boolean;
}

const MET: Shortfall = { lacks: [], isBegun: true };

/** Tells the clauses that some documents of a segment fail. */
export class Shortfalls {
  private readonly matches = new Map<Formula, Bits>();

  constructor(
    private readonly subject: Subject,
    private readonly matcher: Matcher,
    private readonly documents: Bits,
  ) {}

  of(document: number): Clause[] {
    const { lacks } = this.shortfallOf(this.subject.root, document, new Map());
    return lacks.map((operand) => ({ ...clauseOf(operand), label: summaryOf(operand) }));
  }

  private shortfallOf(operand: Operand, document: number, known: Map<Formula, Shortfall | undefined>): Shortfall {
    const { formula } = operand;
    if (!this.matches.has(formula)) this.matches.set(formula, this.matcher.documents(this.subject.reader.planOf(formula), this.documents));
    if (has(this.matches.get(formula)!, document)) return MET;
    if (!known.has(formula)) known.set(formula, this.shortfallInside(formula, document, known));
    const inside = known.get(formula);
    return inside?.lacks.length ? inside : { lacks: [operand], isBegun: inside?.isBegun ?? false };
  }

  /** It lacks nothing where the clause is best named as a whole: when none of it is there, or only a distance or a count fails. */
  private shortfallInside(
    { kind, operands }: Formula,
    document: number,
    known: Map<Formula, Shortfall | undefined>,
  ): Shortfall | undefined {
    if (kind === 'not') return undefined;
    const below = operands.map((operand) => this.shortfallOf(operand, document, known));
    const begun = below.filter(({ isBegun }) => isBegun);
    if (begun.length === 0) return undefined;
    if (kind === 'or') return begun.reduce((closest, other) => (other.lacks.length < closest.lacks.length ? other : closest));
    const lacking = new Map(below.flatMap(({ lacks }) => lacks.map((operand) => [operand.formula, operand])));
    return { lacks: kind === 'and' ? [...lacking.values()] : [], isBegun: true };
  }
}
