/** Turns a plain question into a line for each of its concepts, and one that joins them. */
import type { Backend } from '../../corpus/backend';
import type { Query, Term } from '../../query/model';
import { textOf } from '../../query/term-text';
import { DEFAULT_SETTINGS } from '../../syntax/settings';
import type { Statement } from '../../syntax/statement';
import { addToGroup } from '../../text/groups';
import { printQuery } from '../../translation/print-query';
import { partsOf } from '../parts';
import { Strategy } from '../strategy';
import { excerpt, withPlainQuotes } from '../wording';
import { countsOf, joined } from './counts';
import { conceptsOf, type Idea } from './question-concepts';
import { spelledOut } from './spell-out';

const LONGEST_QUESTION = 5000;
/** In a question of so few concepts each is required while any document is left, and in a longer one while a page of them is. */
const CORE_CONCEPTS = 4;
const ENOUGH_DOCUMENTS = 20;
const BEST_RESULTS = 20;

interface DraftLine {
  label: string;
  text: string;
  query: Query;
}

export const isQuestion = (statement: Statement | undefined): statement is Statement => statement?.dialect === 'natural';

/** Text to follow `file`. The question is one of its lines, or else free text. */
export async function draft(
  file: Strategy | undefined,
  question: Statement | string,
  backend: Backend,
  signal?: AbortSignal,
): Promise<string> {
  const asked = typeof question === 'string' ? question : question.text;
  if (asked.length > LONGEST_QUESTION) throw new Error(`A question to draft from may have at most ${LONGEST_QUESTION} characters.`);
  const source = typeof question === 'string' ? readQuestion(question) : file!;
  const statement = typeof question === 'string' ? source.statements[0] : question;
  if (!statement.runnable) throw new Error(withPlainQuotes(source.faultOf(statement)));

  const { plurals, stemming, files } = file?.statements.at(-1)?.settings ?? DEFAULT_SETTINGS;
  const settings = { plurals, stemming, files };
  const lastNumber = file?.statements.reduce((highest, { number }) => Math.max(highest, number), 0) ?? 0;
  const lines = new Map<string, DraftLine>();
  const wanted = new Set<DraftLine>();
  const exclusions = new Map<number, DraftLine[]>();
  for (const { alternatives, exclusion } of await conceptsOf(source, statement, backend, signal)) {
    const forms = await Promise.all(alternatives.map((idea) => spelledOut(idea, settings, backend, signal)));
    const query = joined('or', [...forms.flat(), ...(file && exclusion === undefined ? synonymsIn(file, alternatives) : [])]);
    const { text, refusal } = printQuery(query, 'terms', { settings });
    if (text === undefined) throw new Error(refusal);
    if (!lines.has(text)) lines.set(text, { label: `#${lastNumber + lines.size + 1}`, text, query });
    if (exclusion === undefined) wanted.add(lines.get(text)!);
    else addToGroup(exclusions, exclusion, lines.get(text)!);
  }

  const all = [...lines.values()];
  const required = await requiredOf([...wanted], statement, backend, signal);
  const labelsOf = (some: DraftLine[]): string[] => some.map(({ label }) => label);
  const preferred = labelsOf([...wanted].filter((line) => !required.has(line)));
  const conjunction = [
    ...labelsOf([...wanted].filter((line) => required.has(line))),
    ...(preferred.length > 0 ? [`prefer(${preferred.join(' OR ')})`] : []),
  ];
  const unwanted = [...exclusions.values()].map((some) => (some.length > 1 ? `(${labelsOf(some).join(' & ')})` : some[0].label));
  const result = [conjunction.join(' & '), ...unwanted].join(' % ');
  return [
    `// A draft for: ${excerpt(asked, 200)}`,
    '// Add synonyms to each line, and see what each & loses.',
    '@dialect terms',
    ...all.map(({ label, text }) => `${label}${text.startsWith('#') ? '.' : ''} ${text}`),
    ...(preferred.length > 0 ? ['// Requiring every line would leave too few documents, so those in prefer() only rank.'] : []),
    ...(all.length > 1 ? [`#${lastNumber + all.length + 1} ${result}`] : []),
    '',
  ].join('\n');
}

/** The label keeps a question that starts with `@` or a number from being read as anything else. */
function readQuestion(question: string): Strategy {
  const text = `1. ${question.replace(/\s+|\/\/|[#$]/g, ' ')}`;
  return new Strategy({ text, dialect: 'natural' }, { readImport: () => undefined, fields: undefined });
}

/** What the file's sets of synonyms would add to these ideas in a web-style search. */
function synonymsIn(file: Strategy, ideas: Idea[]): Query[] {
  const words = ideas.flatMap(({ forms: [form] }) => (form.kind === 'term' && form.stemming ? `(${textOf(form)})` : []));
  if (words.length === 0 || !/\$|@import/i.test(file.source.text)) return [];
  const asked = file.withText(`${file.source.text}\n\n@dialect web\n${words.join(' ')}`);
  // The synonym of one word does not stand for a phrase that has it.
  const isSynonym = (node: Query): node is Term =>
    node.kind === 'term' && node.note !== undefined && words.includes(`(${asked.textOf(node.range)})`);
  return [...partsOf(asked.statements.at(-1)!.tree)].flatMap(
    ({ node }) => (isSynonym(node) ? { ...node, widens: undefined, note: undefined } : []),
  );
}

/** Concepts are tried in order of how much they set the question's best results apart from the corpus. */
async function requiredOf(
  lines: DraftLine[],
  { tree, ranking }: Statement,
  backend: Backend,
  signal?: AbortSignal,
): Promise<Set<DraftLine>> {
  const request = { query: tree, ranking, offset: 0, limit: BEST_RESULTS, passages: false };
  const { pages: [best], documents } = await backend.search([request], signal);
  const ids = 'hits' in best ? best.hits.map(({ id }) => id) : [];
  const { pages } = await backend.search(
    lines.map(({ query }) => ({ query, ranking: DEFAULT_SETTINGS.ranking, filter: { ids }, offset: 0, limit: 0, passages: false })),
    signal,
  );
  const counts = await countsOf(lines.map(({ query }) => query), backend, signal);
  const worthOf = (index: number): number =>
    ('total' in pages[index] ? pages[index].total : 0) * Math.log(1 + documents / (counts[index] || 1));

  const required = new Set<DraftLine>();
  for (const index of [...lines.keys()].sort((a, b) => worthOf(b) - worthOf(a))) {
    const [left] = await countsOf([joined('and', [...required, lines[index]].map(({ query }) => query))], backend, signal);
    const isCore = lines.length <= CORE_CONCEPTS;
    if (required.size === 0 || left >= (isCore ? 1 : Math.min(ENOUGH_DOCUMENTS, Math.ceil(documents / 100)))) required.add(lines[index]);
  }
  return required;
}
