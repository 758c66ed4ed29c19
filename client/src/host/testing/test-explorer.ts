/** Each `@expect` of the workspace in the Testing view: file, line, document, and the entries of a list. */
import { posix } from 'node:path';
import { type CancellationToken, Disposable, Location, type TestItem, type TestItemCollection, TestMessage } from 'vscode';
import { type TestRun, TestRunProfileKind, type TestRunRequest, tests, type TextDocument, Uri, workspace } from 'vscode';
import { withoutIcons } from '../../../../server/src/protocol/as-text';
import { RUN_TESTS, type TestResult, type WrittenTest } from '../../../../server/src/protocol/testing';
import { messageOf } from '../../wording';
import { toRange } from '../editing/query-editor';
import { PRODUCT } from '../names';
import { isQueryFile } from '../query-cursor';
import type { SearchServer } from '../search-server';
import { linesOf, QUERY_GLOB } from './queries';

const PAUSE_MS = 500;

const itemsOf = (collection: TestItemCollection): TestItem[] => Array.from(collection, ([, item]) => item);
const ancestry = (item: TestItem): TestItem[] => [item, ...(item.parent ? ancestry(item.parent) : [])];
const leavesOf = (item: TestItem): TestItem[] => (item.children.size === 0 ? [item] : itemsOf(item.children).flatMap(leavesOf));

export class TestExplorer implements Disposable {
  readonly controller = tests.createTestController('bquery', PRODUCT);
  private readonly pauses = new Map<string, NodeJS.Timeout>();
  private readonly subscriptions: Disposable;

  constructor(private readonly server: SearchServer) {
    const { controller } = this;
    const watcher = workspace.createFileSystemWatcher(QUERY_GLOB);
    const follow = (document: TextDocument): void => void (isQueryFile(document) && this.listSoon(document.uri));
    controller.resolveHandler = controller.refreshHandler = () => this.listAll();
    controller.createRunProfile(
      'Test',
      TestRunProfileKind.Run,
      async (request, token) => void (await this.run(request, token)),
      true,
    );
    this.subscriptions = Disposable.from(
      controller,
      watcher,
      ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event((uri) => this.listSoon(uri))),
      workspace.onDidOpenTextDocument(follow),
      workspace.onDidCloseTextDocument(follow),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => contentChanges.length > 0 && follow(document)),
      server.onDidChange(() => controller.invalidateTestResults()),
    );
    workspace.textDocuments.forEach(follow);
  }

  /** Gives each result, as well as showing it. */
  async run(request: TestRunRequest, token?: CancellationToken): Promise<TestResult[]> {
    if (!request.include) await this.listAll();
    const chosen = request.include ?? itemsOf(this.controller.items);
    const isWanted = (item: TestItem): boolean =>
      ancestry(item).some((outer) => chosen.includes(outer)) && !ancestry(item).some((outer) => request.exclude?.includes(outer));
    const [run, stopping] = [this.controller.createTestRun(request), new AbortController()];
    token?.onCancellationRequested(() => stopping.abort());
    const all: TestResult[][] = [];
    for (const file of new Set(chosen.map((item) => ancestry(item).at(-1)!))) {
      if (stopping.signal.aborted) break;
      await this.list(file.uri!);
      for (const item of leavesOf(file).filter(isWanted)) run.started(item);
      try {
        const results = await this.server.request<TestResult[]>(RUN_TESTS, { uri: file.id }, stopping.signal);
        for (const [item, result] of this.place(file, results)) if (isWanted(item)) report(run, item, result);
        all.push(results);
      } catch (error) {
        if (!stopping.signal.aborted)
          for (const item of leavesOf(file).filter(isWanted)) run.errored(item, new TestMessage(messageOf(error)));
      }
    }
    run.end();
    return all.flat();
  }

  private async listAll(): Promise<void> {
    for (const uri of await workspace.findFiles(QUERY_GLOB)) await this.list(uri);
  }

  /** Any query may import the one that changed, so every result is out of date. */
  private listSoon(uri: Uri): void {
    this.controller.invalidateTestResults();
    clearTimeout(this.pauses.get(uri.toString()));
    this.pauses.set(
      uri.toString(),
      setTimeout(() => void this.list(uri), PAUSE_MS),
    );
  }

  private async list(uri: Uri): Promise<void> {
    const id = uri.toString();
    const lines = await linesOf(this.server, uri).catch(() => []);
    const tested = lines.filter((line) => line.tests.length > 0);
    if (tested.length === 0) return this.controller.items.delete(id);
    const file = this.itemIn(this.controller.items, id, posix.basename(uri.path), uri);
    file.description = posix.dirname(workspace.asRelativePath(uri)).replace(/^\.$/, '');
    this.controller.items.add(file);
    file.children.replace(
      [...new Map(tested.map((line) => [line.number, line])).values()].map(({ number, query, range, tests: written }) => {
        const line = Object.assign(this.itemIn(file.children, String(number), `#${number}`, uri), {
          description: withoutIcons(query),
          range: toRange(range),
        });
        const distinct = new Map(written.map((test) => [test.written, test]));
        line.children.replace(Array.from(distinct.values(), (test) => this.itemFor(line, test.written, test)));
        return line;
      }),
    );
  }

  /** A list's entries are known only once it has been run. */
  private place(file: TestItem, results: TestResult[]): [TestItem, TestResult][] {
    const entries = new Map<TestItem, Map<string, TestItem>>();
    const placed = results.flatMap((result): [TestItem, TestResult][] => {
      const written = file.children.get(String(result.line))?.children.get(idOf(result.written));
      if (!written) return [];
      const own = entries.get(written) ?? entries.set(written, new Map()).get(written)!;
      const isEntry = result.id !== result.written || own.size > 0;
      const name = own.has(result.id) ? `${result.id} (${own.size + 1})` : result.id;
      const item = isEntry ? own.set(name, this.itemFor(written, name, result)).get(name)! : written;
      item.description = withoutIcons([result.state === 'absent' && 'not in the corpus', result.title].filter(Boolean).join(' · '));
      return [[item, result]];
    });
    for (const [written, own] of entries) written.children.replace([...own.values()]);
    return placed;
  }

  private itemFor(parent: TestItem, name: string, { range }: WrittenTest): TestItem {
    return Object.assign(this.itemIn(parent.children, idOf(name), name, parent.uri!), { range: toRange(range) });
  }

  /** An item that is kept keeps its last result. */
  private itemIn(collection: TestItemCollection, id: string, label: string, uri: Uri): TestItem {
    return collection.get(id) ?? this.controller.createTestItem(id, withoutIcons(label), uri);
  }

  dispose(): void {
    this.pauses.forEach(clearTimeout);
    this.subscriptions.dispose();
  }
}

/** An id may not hold every character. */
function idOf(name: string): string {
  return JSON.stringify(name);
}

function report(run: TestRun, item: TestItem, { id, title = '', state, message, repairs = [] }: TestResult): void {
  const lines = [message, ...repairs.map((repair) => `→ ${repair.title}`)];
  // The output is a terminal, which a document's control characters would command.
  const output =
    state === 'found'
      ? [`✓ ${id}  ${title}`]
      : [`${state === 'absent' ? '–' : '✗'} ${id}  ${title}`, ...lines.map((line) => `    ${line}`)];
  run.appendOutput(output.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join(''), undefined, item);
  if (state === 'found') return run.passed(item);
  if (state === 'absent') return run.skipped(item);
  const shown = Object.assign(new TestMessage(lines.join('\n')), { location: new Location(item.uri!, item.range!) });
  return state === 'missed' ? run.failed(item, shown) : run.errored(item, shown);
}
