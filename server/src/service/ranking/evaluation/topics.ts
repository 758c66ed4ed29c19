/** What is measured: lines or questions, each with its judged documents. */
import type { Backend, Marked } from '../../../corpus/backend';
import type { Statement } from '../../../syntax/statement';
import { markedStatements, marksOf } from '../../marks/marks';
import { Strategy } from '../../strategy';
import { excerpt, quantity } from '../../wording';
import { idsByName } from './judged-ids';
import { type Grades, readQrels } from './qrels';
import { delimiterOf, rowsIn, textOfFile, topicNamed } from './rows';

export interface Line {
  /** What judgments may call it, the usual name first. */
  names: string[];
  strategy: Strategy;
  /** A question that cannot be searched has none, and finds nothing. */
  statement: Statement | undefined;
}

export interface Topic extends Line {
  grades: Grades;
  /** The marks that judge it, if marks do. */
  marked?: Marked;
}

export interface Topics {
  topics: Topic[];
  /** From an id to the name that it is judged by. */
  nameOf(id: string): string | undefined;
  caveats: string[];
}

export function linesOf(strategy: Strategy, statements: Statement[]): Line[] {
  return statements.map(
    (statement) => ({ names: [`${statement.number}`, ...(statement.name ? [statement.name] : [])], strategy, statement }),
  );
}

/** A topic and its question on each row. Without topics, the questions are numbered from 1. */
export function questionsIn(path: string, dialect = 'natural'): Line[] {
  const text = textOfFile(path);
  const delimiter = delimiterOf(text);
  const rows = rowsIn(text, delimiter);
  if (rows.length === 0) throw new Error(`${path} holds no question. Write a topic, a tab and its question on each line.`);
  const hasTopics = delimiter === '\t' || rows.filter(({ cells }) => /\p{Nd}/u.test(cells[0])).length * 2 > rows.length;
  const seen = new Set<string>();
  return rows.map(({ line, cells }, index) => {
    const name = hasTopics ? topicNamed(cells[0].replace(/[:)]$/, '')) : `${index + 1}`;
    if (seen.has(name) && /\d/.test(name)) {
      throw new Error(`${path}, line ${line}: there is already a question for topic ${excerpt(name)}.`);
    }
    seen.add(name);
    const question = cells.slice(hasTopics ? 1 : 0).join(delimiter === ' ' ? ' ' : `${delimiter} `);
    // In a question, no sign starts a comment or refers to a line.
    const written = dialect === 'natural' ? question.replace(/\/\/|[$#]/g, ' ') : question;
    const strategy = new Strategy({ text: `1. ${written}`, dialect }, { readImport: () => undefined, fields: undefined });
    return { names: [name], strategy, statement: strategy.statements.find(({ runnable }) => runnable) };
  });
}

/** As in trec_eval, only what has both a search and judgments is measured. */
export async function judgedByFile(lines: Line[], path: string, backend: Backend, signal?: AbortSignal): Promise<Topics> {
  const qrels = readQrels(path);
  const judged = lines.flatMap((line) => {
    const name = line.names.find((candidate) => qrels.has(candidate));
    return name === undefined ? [] : [{ ...line, names: [name], grades: qrels.get(name)! }];
  });
  if (judged.length === 0) {
    throw new Error(
      `${path} judges none of these searches. A line's number is its topic, and the topics there are ${listOf([...qrels.keys()])}.`,
    );
  }

  const ids = await idsByName(new Set(judged.flatMap(({ grades }) => [...grades.keys()])), backend, signal);
  const relevant = [...new Set(judged.flatMap(({ grades }) => [...grades].flatMap(([name, grade]) => (grade > 0 ? [name] : []))))];
  const [missing, doubtful] = [
    relevant.filter((name) => ids.get(name)!.length === 0), relevant.filter((name) => ids.get(name)!.length > 1),
  ];
  if (missing.length > 0 && missing.length === relevant.length) {
    const advice = "Name each by its path, its file's name or its record's id.";
    throw new Error(`The corpus has none of the documents that ${path} calls relevant, such as ${listOf(missing)}. ${advice}`);
  }
  const names = new Map([...ids].flatMap(([name, found]) => found.map((id) => [id, name] as const)));
  // Two spellings of one document's name are one document.
  const usual = (name: string): string => names.get(ids.get(name)![0]) ?? name;
  const topics = judged.map((topic) => ({ ...topic, grades: new Map([...topic.grades].map(([name, grade]) => [usual(name), grade])) }));
  const measured = new Set(topics.map(({ names }) => names[0]));
  const unjudged = lines.filter(({ names }) => !names.some((name) => measured.has(name))).map(({ names }) => names[0]);
  const unsearched = [...qrels.keys()].filter((name) => !measured.has(name));
  const unread = topics.filter(({ statement }) => !statement).map(({ names }) => names[0]);
  const caveats = [
    missing.length > 0 &&
      `The corpus lacks ${quantity(missing.length, 'relevant document')} (${listOf(missing)}), which no search can find.`,
    doubtful.length > 0 && `More than one document goes by each of these names, and the first that is found counts: ${listOf(doubtful)}.`,
    unjudged.length > 0 && `Left out for having no judgments: ${quantity(unjudged.length, 'line')} (${listOf(unjudged)}).`,
    unsearched.length > 0 && `Left out for having no search here: ${quantity(unsearched.length, 'judged topic')} (${listOf(unsearched)}).`,
    unread.length > 0 && `These questions cannot be searched, and count as finding nothing: ${listOf(unread)}.`,
  ];
  return { topics, nameOf: (id) => names.get(id), caveats: caveats.filter((caveat) => caveat !== false) };
}

/** Without `chosen`, every line with marks of its own. */
export async function judgedByMarks(strategy: Strategy, chosen: Statement | undefined, backend: Backend): Promise<Topics> {
  const topics: Topic[] = [];
  const caveats = new Set(['A document that you have not marked counts as not relevant, which favours the ranking that you marked from.']);
  for (const line of linesOf(strategy, chosen ? [chosen] : await markedStatements(strategy))) {
    const { caveats: own, ...marked } = await marksOf(strategy, line.statement!, backend);
    own.forEach((caveat) => caveats.add(caveat));
    if (marked.relevant.length > 0) topics.push({ ...line, marked, grades: new Map(marked.relevant.map((id) => [id, 1])) });
  }
  if (topics.length === 0) throw new Error('There is nothing to judge by. Mark some results as relevant, or choose a file of judgments.');
  return { topics, nameOf: (id) => id, caveats: [...caveats] };
}

function listOf(names: string[]): string {
  return names.slice(0, 3).map((name) => excerpt(name)).join(', ') + (names.length > 3 ? ' and others' : '');
}
