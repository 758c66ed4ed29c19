// A back end whose answers and timing a test decides.
import { Service } from '../../../server/src/service/service.ts';
import { operandsOf } from '../../../server/src/query/model.ts';

/** A query's shape, such as `and(host fields(guest))`. */
export function shapeOf(query) {
  return query.kind === 'term'
    ? query.words.map((word) => word.text).join('-')
    : `${query.kind}(${operandsOf(query).map(shapeOf).join(' ')})`;
}

export class FakeBackend {
  status = { state: 'ready', version: 1, documents: 100, complete: true, skipped: 0, fields: ['title', 'text'] };
  /** Each call to `count`, as `{ shapes, signal }`. */
  requests = [];
  /** From a shape to its count, its answer or a promise of either. Any other shape counts 7. */
  answers = {};
  expansions = [{ total: 1, words: [{ word: 'host', documents: 7 }] }];

  async update() {
    return this.status;
  }

  async count(queries, signal) {
    const shapes = queries.map(shapeOf);
    this.requests.push({ shapes, signal });
    const answers = await Promise.all(shapes.map((shape) => this.answers[shape] ?? 7));
    return {
      ...this.status,
      counts: answers.map((answer) => ({ caveats: [], ms: 0, ...(typeof answer === 'number' ? { count: answer } : answer) })),
    };
  }

  async expand() {
    return { ...this.status, expansions: await this.expansions };
  }

  change(status) {
    this.status = { ...this.status, ...status };
    this.onStatus(this.status);
  }

  async close() {}
}

/** A service on a fake back end, with `text` open as the file "q". */
export async function serviceWith(text, options) {
  const backend = new FakeBackend();
  const openBackend = async ({ onStatus }) => Object.assign(backend, { onStatus });
  const service = new Service({ openBackend, watch: false, rootOf: () => '/corpus', ...options });
  service.setFile('q', { text });
  await service.updateIndex('/corpus');
  return { service, backend };
}

/** A promise with its `resolve`. */
export function pending() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return Object.assign(promise, { resolve });
}
