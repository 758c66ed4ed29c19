import { setTimeout } from 'node:timers/promises';
import { Alert, BrokenSearch } from '../service/alerts/alert';
import type { Arrivals } from '../service/alerts/arrivals';
import { LOOK_MS, Sentry } from '../service/alerts/sentry';
import type { OpenCorpus } from '../service/open-corpus';
import { quantity } from '../service/wording';
import { corpusRoot, readQuery } from './inputs';
import { EXIT, type ExitCode, type QueryOptions } from './options';
import { SOME_LEFT_OUT } from './report';
import { complain, harmless, paint, printJson } from './terminal';
import { withService } from './with-service';

export interface WatchOptions extends QueryOptions {
  once?: boolean;
  stop?: boolean;
}

export async function watch(file: string | undefined, options: WatchOptions): Promise<ExitCode> {
  const { name, source } = readQuery(file, options);
  const root = corpusRoot(options, source.path);
  const alert = new Alert(source, root);
  if (options.stop) {
    complain(alert.isOn ? `The alert on ${name} has ended.` : `There is no alert on ${name}.`);
    alert.stop();
    return EXIT.done;
  }

  return withService({ ...options, keepsWatching: !options.once }, () => root, async (service) => {
    await service.updateIndex(root);
    const [corpus, wasOn] = [service.corpusAt(root), alert.isOn];
    const arrivals = await alert.start(corpus);
    if (!wasOn) complain(`The alert on ${name} starts now. What it finds already is not printed.`);
    if (corpus.status.skipped > 0) complain(SOME_LEFT_OUT);
    if ((await deliver(alert, arrivals, options)) && !options.once) await standWatch(alert, corpus, options);
    return EXIT.done;
  }).catch((error: unknown) => {
    if (!(error instanceof BrokenSearch)) throw error;
    if (options.json) printJson({ error: error.message });
    complain(`${name} cannot be watched. ${error.message}`);
    return EXIT.queryError;
  });
}

async function standWatch(alert: Alert, corpus: OpenCorpus, options: WatchOptions): Promise<void> {
  const sentry = new Sentry(alert);
  let isInterrupted = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (isInterrupted = true));
  complain(`Watching ${quantity(corpus.status.documents, 'document')}. Press Ctrl+C to end.`);
  while (!isInterrupted) {
    if (!alert.isOn) return complain('The alert was ended elsewhere.');
    const [before, arrivals] = [sentry.problem, await sentry.look(corpus)];
    if (sentry.problem !== before) complain(sentry.problem ? `The alert is paused. ${sentry.problem}` : 'The alert goes on.');
    if (arrivals && !(await deliver(alert, arrivals, options))) return;
    await setTimeout(LOOK_MS);
  }
}

/** A document counts as read only once its line is written, so one that could not be written comes again. False in that case. */
async function deliver(alert: Alert, { widened }: Arrivals, { json }: WatchOptions): Promise<boolean> {
  if (widened > 0)
    complain(`The search has changed, and finds ${widened} more of the documents that were already there. They are not printed.`);
  const { unread } = alert;
  if (unread.length === 0) return true;
  const lines = unread.map((entry) =>
    json ? JSON.stringify(entry) : `${harmless(entry.id)}\t${paint('dim', harmless(entry.title))}`,
  );
  const failure = await new Promise((written) => process.stdout.write(`${lines.join('\n')}\n`, written));
  if (!failure) await alert.markRead(unread.map(({ id }) => id));
  return !failure;
}
