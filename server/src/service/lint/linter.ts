import { setImmediate } from 'node:timers/promises';
import type { Statement } from '../../syntax/statement';
import type { FileView } from '../open-file';
import { keyOf } from '../query-key';
import { type Line, lineOf } from '../rewriting/places';
import type { Strategy } from '../strategy';
import { Evidence, StaleEvidence } from './evidence';
import type { Finding } from './finding';
import { placed } from './placed';
import { unusedLines } from './rules/unused-lines';
import { findingsBy, isLinted, TEXT_RULES } from './text-rules';

/** An edit's diagnostics come before its counts, so whatever does not fit in this waits for `finish`. */
const AT_ONCE = { ms: 15, tokens: 1000 };

interface Linted {
  /** The line as it stood when it was first seen. */
  line: Line;
  fromText?: Finding[];
  fromIndex?: Finding[];
}

/** One file's lint. What it found in a line outlasts edits to the others. */
export class Linter {
  private strategy?: Strategy;
  private lines = new Map<Statement, Linted>();
  private byKey = new Map<string, Linted>();
  private known?: Finding[];

  /** All that is known so far. */
  findings(strategy: Strategy): Finding[] {
    this.follow(strategy);
    if (this.known) return this.known;
    const due = performance.now() + AT_ONCE.ms;
    for (const [{ tokens }, linted] of this.lines) {
      if (!linted.fromText && tokens.length < AT_ONCE.tokens && performance.now() < due) {
        linted.fromText = findingsBy(TEXT_RULES, linted.line);
      }
    }
    const lines = [...this.lines].map(([statement, { line, fromText = [], fromIndex = [] }]) =>
      ({ statement, start: line.statement.queryRange.start, findings: [...fromText, ...fromIndex] }));
    return (this.known = [...placed(strategy.statements, lines), ...unusedLines(strategy)]);
  }

  async finish({ strategy, live, signal }: FileView): Promise<void> {
    this.follow(strategy);
    const lines = new Set(this.lines.values());
    try {
      for (const linted of lines) {
        if (linted.fromText) continue;
        await setImmediate(undefined, { signal });
        this.keep(linted, { fromText: findingsBy(TEXT_RULES, linted.line) });
      }
      const status = live?.corpus.status;
      if (!live || status?.state !== 'ready' || !status.complete) return;
      const evidence = new Evidence(await live.corpus.backend, status, signal);
      const { indexFindings } = await import('./index-rules');
      for (const linted of lines) {
        if (linted.fromIndex) continue;
        const fromIndex = await indexFindings(linted.line, evidence);
        signal.throwIfAborted();
        this.keep(linted, { fromIndex });
      }
    } catch (error) {
      if (!signal.aborted && !(error instanceof StaleEvidence)) throw error;
    }
  }

  forgetIndex(): void {
    for (const linted of this.byKey.values()) this.keep(linted, { fromIndex: undefined });
  }

  private keep(linted: Linted, findings: Omit<Linted, 'line'>): void {
    Object.assign(linted, findings);
    this.known = undefined;
  }

  private follow(strategy: Strategy): void {
    if (strategy === this.strategy) return;
    const earlier = this.byKey;
    [this.strategy, this.lines, this.byKey, this.known] = [strategy, new Map(), new Map(), undefined];
    for (const statement of strategy.statements.filter(isLinted)) {
      const key = `${statement.dialect} ${statement.name} ${keyOf(statement.tree)} ${strategy.textOf(statement.queryRange)}`;
      const kept = this.byKey.get(key) ?? earlier.get(key);
      // A finished line keeps the reading that its fixes need only if it has some, so that old readings are let go.
      const linted = kept?.fromText?.length || kept?.fromIndex?.length ? kept : { ...kept, line: lineOf(strategy, statement) };
      this.byKey.set(key, linted);
      this.lines.set(statement, linted);
    }
  }
}
