import { resolve } from 'node:path';
import { openBackendHere } from '../service/corpora/backends';
import { adviceFor, remoteAccess } from '../service/corpora/remote-access';
import type { OpenCorpus } from '../service/open-corpus';
import { Service } from '../service/service';
import { reasonFor } from '../service/wording';
import type { ServiceOptions } from '../service/workspace';
import { corpusRoot, readQuery } from './inputs';
import type { CorpusOptions, QueryOptions } from './options';
import { ProgressBar } from './progress-bar';
import { complain } from './terminal';

/** Runs `work` with a service, showing its progress, and closes it. */
export async function withService<T>(
  { indexDir, allowRemote, keepsWatching = false }: CorpusOptions & { keepsWatching?: boolean },
  rootOf: ServiceOptions['rootOf'],
  work: (service: Service) => Promise<T>,
): Promise<T> {
  const bar = new ProgressBar();
  const warnings = new Set<string>();
  let advice: string | undefined;
  const service = new Service({
    openBackend: openBackendHere,
    watch: keepsWatching,
    indexDir: indexDir && resolve(indexDir),
    access: remoteAccess(allowRemote),
    rootOf,
    onStatus: (_root, status) => {
      bar.show(status);
      if (status.problem && status.state === 'ready') warnings.add(status.problem);
      advice = adviceFor(status);
    },
  });
  try {
    return await work(service);
  } catch (error) {
    throw advice ? new Error(`${reasonFor(error)} ${advice}`) : error;
  } finally {
    await service.close();
    bar.hide();
    warnings.forEach((warning) => complain(warning));
  }
}

/** Runs `work` on the corpus that the arguments give, once its index is up to date. */
export function withCorpus<T>(options: CorpusOptions, work: (corpus: OpenCorpus) => Promise<T>): Promise<T> {
  const root = corpusRoot(options);
  return withService(options, () => root, async (service) => {
    await service.updateIndex(root);
    return work(service.corpusAt(root));
  });
}

/** Runs `work` on the one query that the arguments give, once its index is up to date. */
export function withQuery<T>(
  file: string | undefined,
  options: QueryOptions,
  work: (service: Service, name: string) => Promise<T>,
): Promise<T & { name: string }> {
  const { name, source } = readQuery(file, options);
  const root = corpusRoot(options, source.path);
  return withService(options, () => root, async (service) => {
    service.setFile(name, source);
    await service.updateIndex(root);
    return { ...(await work(service, name)), name };
  });
}
