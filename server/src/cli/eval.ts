import { resolve } from 'node:path';
import type { Measures } from '../protocol/ranking';
import { diagnostics } from '../service/diagnostics';
import { type Evaluation, type Trial, trialOfLines, trialOfQuestions } from '../service/ranking/evaluation';
import { chosenRanking } from '../service/ranking/ranked-query';
import { chosenStatements } from '../service/results/line';
import { requireDialect } from '../service/strategy';
import { quantity } from '../service/wording';
import type { ExitCode, QueryOptions } from './options';
import { describeCaveat, exitCodeFor, type FileDiagnostic, inFile, printDiagnostics } from './report';
import { harmless, headedTable, print, printJson } from './terminal';
import { withCorpus, withQuery } from './with-service';

export interface EvalOptions extends QueryOptions {
  qrels?: string;
  questions?: string;
  line?: number;
  rank?: string;
  each?: boolean;
  compare?: string[] | true;
  markTop?: number;
}

interface Outcome {
  json: object;
  rows: [label: string, measures: Omit<Measures, 'curve'>][];
  summary: string;
  caveats: string[];
  problems: FileDiagnostic[];
}

const COLUMNS = ['map', 'ndcg10', 'p10', 'recall'] as const;
const NO_FIGURES = { map: null, ndcg10: null, p10: null, recall: null, topics: 0 };

export async function evaluate(file: string | undefined, options: EvalOptions): Promise<ExitCode> {
  const { json, rows, summary, caveats, problems } = await (options.questions === undefined ? ofLines(file, options) : ofQuestions(
    file, options,
  ));
  if (options.json) {
    printJson({ ...json, caveats, diagnostics: problems });
  } else {
    const cells = rows.map(([label, measures]) => [...COLUMNS.map((name) => measures[name].toFixed(3)), harmless(label)]);
    const lines = headedTable([['MAP', 'nDCG@10', 'P@10', 'Recall', ''], ...cells]);
    print([...(rows.length > 0 ? [...lines, ''] : []), summary, ...caveats.map(describeCaveat)]);
    printDiagnostics(problems, process.stderr);
  }
  return exitCodeFor(problems);
}

function ofLines(file: string | undefined, options: EvalOptions): Promise<Outcome> {
  return withQuery(file, options, async (service, name) => {
    const { strategy } = service.view(name);
    const chosen = options.line === undefined ? undefined : chosenStatements(strategy.statements, options.line)[0];
    const trial = await trialOfLines(
      strategy, chosen, options.qrels && resolve(options.qrels), await service.backend(service.rootOf(name)),
    );
    const problems = inFile(name, diagnostics(strategy));
    if (trial.fault) return { json: NO_FIGURES, rows: [], summary: 'No judged line can be searched.', caveats: [], problems };
    return { ...(await run(trial, options)), problems };
  });
}

function ofQuestions(file: string | undefined, options: EvalOptions): Promise<Outcome> {
  const { questions, qrels, dialect } = options;
  if (file !== undefined) throw new Error('Give either a .bq file or --questions.');
  if (qrels === undefined) throw new Error('Questions have no marks, so give their judgments with --qrels.');
  if (dialect !== undefined) requireDialect(dialect);
  return withCorpus(options, async ({ backend }) => {
    const trial = await trialOfQuestions(resolve(questions!), dialect, resolve(qrels), await backend);
    return { ...(await run(trial, options)), problems: [] };
  });
}

async function run(trial: Trial, { rank, each, compare, markTop }: EvalOptions): Promise<Omit<Outcome, 'problems'>> {
  const chosen = rank === undefined ? undefined : chosenRanking(rank);
  const outcome = (json: { topics: number }, rows: Outcome['rows'], more = ''): Omit<Outcome, 'problems'> => {
    return {
      json,
      rows,
      summary: `Means over ${quantity(json.topics, 'topic')}, of the first 1,000 results.${more}`,
      caveats: [...trial.caveats],
    };
  };
  const topicsOf = ({ byTopic }: Evaluation): Outcome['rows'] =>
    each ? byTopic.map((measures) => [`topic ${measures.topic}`, measures]) : [];
  if (compare) {
    const comparison = await trial.compare(compare === true ? undefined : compare);
    const { strict, models } = comparison;
    const whole =
      ` The whole strict set has a precision of ${strict.setPrecision.toFixed(3)} and a recall of ${strict.setRecall.toFixed(3)}.`;
    const rows: Outcome['rows'] = models.map((model) => [model.ranking, model]);
    return outcome(comparison, [['the strict set, in id order', strict], ...rows], whole);
  }
  if (markTop) {
    const after = await trial.withMarking(chosen, markTop);
    return outcome(
      after, [...topicsOf(after), ['before marking', after.before], ['after marking', after]],
      ' The marked documents are left out.',
    );
  }
  const evaluation = await trial.measure(chosen);
  return outcome(evaluation, [...topicsOf(evaluation), [each ? 'all' : '', evaluation]]);
}
