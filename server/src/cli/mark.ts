import type { Mark } from '../protocol/marks';
import { setMarks } from '../service/marks/change';
import { markedStatements, marksOf } from '../service/marks/marks';
import { marksInCsv, marksInField } from '../service/recall/labels';
import { chosenStatements } from '../service/results/line';
import { readSavedQuery } from '../service/strategy';
import { quantity } from '../service/wording';
import { EXIT, type ExitCode, type QueryOptions } from './options';
import { describeCaveat } from './report';
import { subjectIn } from './reporting/output';
import { harmless, paint, print, printJson } from './terminal';
import { withQuery } from './with-service';

export interface MarkOptions extends QueryOptions {
  line?: number;
  relevant?: string[];
  irrelevant?: string[];
  clear?: string[];
  marks?: string;
  labels?: string;
}

/** Makes the changes that are asked for, if any, and lists the marks. */
export async function mark(file: string, options: MarkOptions): Promise<ExitCode> {
  const { line, relevant = [], irrelevant = [], clear = [] } = options;
  const changes = new Map<string, Mark | null>();
  for (const [ids, chosen] of [[relevant, 'relevant'], [irrelevant, 'irrelevant'], [clear, null]] as const) {
    for (const id of ids) {
      if (changes.has(id) && changes.get(id) !== chosen) throw new Error(`${id} is given two different marks.`);
      changes.set(id, chosen);
    }
  }
  const { lines } = await withQuery(file, options, async (service, id) => {
    const { strategy } = service.view(id);
    const backend = await service.backend(service.rootOf(id));
    const [statement] = chosenStatements(strategy.statements, line ?? 'last');
    if (options.labels !== undefined && !statement.runnable) throw new Error(strategy.faultOf(statement));
    const hits = options.labels === undefined ? [] : (await backend.ask('ids', { query: statement.tree })).ids;
    const inBulk = [
      ...(options.marks === undefined ? [] : marksInCsv(readSavedQuery(options.marks))),
      ...(options.labels === undefined ? [] : await marksInField(await subjectIn(service, id), hits, options.labels)),
    ];
    for (const each of inBulk) if (!changes.has(each.id)) changes.set(each.id, each.relevant ? 'relevant' : 'irrelevant');
    if (changes.size > 0) await setMarks(strategy, statement, backend, changes);
    // This refuses a file that cannot be read, which would otherwise look like one without marks.
    const marked = await markedStatements(strategy);
    const listed = changes.size > 0 || line !== undefined || marked.length === 0 ? [statement] : marked;
    return {
      lines: await Promise.all(
        listed.map(async (it) => ({ number: it.number, query: it.text, ...(await marksOf(strategy, it, backend)) })),
      ),
    };
  });
  if (options.json) printJson({ lines });
  else {
    print(lines.flatMap((it) => [
      paint('bold', `#${it.number} ${harmless(it.query)}`),
      `${quantity(it.relevant.length, 'document')} marked relevant, and ${it.irrelevant.length} not relevant`,
      ...it.relevant.map((id) => `  ${paint('green', '+')} ${harmless(id)}`),
      ...it.irrelevant.map((id) => `  ${paint('red', '-')} ${harmless(id)}`),
      ...it.caveats.map(describeCaveat),
    ]));
  }
  return EXIT.done;
}
