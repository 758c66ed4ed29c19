import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Service } from '../../../server/src/service/service.ts';
import { FakeBackend, pending, serviceWith } from './fake-backend.mjs';

const titlesOf = async (service) => (await service.lineCounts('q')).map(({ title }) => title);

describe('line counts', () => {
  it('start with the count, and then say all that qualifies it', async () => {
    const { service, backend } = await serviceWith('host');
    backend.answers.host = { count: 1234, caveats: ['3 documents have no title.'] };
    backend.change({ complete: false, skipped: 2 });
    assert.deepEqual(await titlesOf(service), [
      '1234 documents so far (incomplete: still indexing) · 2 files left out · 3 documents have no title.',
    ]);
  });

  it('give no count for a refusal or a failure, and keep the others', async () => {
    const { service, backend } = await serviceWith('host\nguest\nwine');
    backend.answers = { host: { refusal: 'Too much work.' }, guest: { then: (_, reject) => reject(new Error('It broke.')) } };
    assert.deepEqual(await titlesOf(service), ['No count: Too much work.', 'No count: It broke.', '7 documents']);
    delete backend.answers.guest;
    assert.equal((await titlesOf(service))[1], '7 documents');
  });

  it('give no count once the index has failed', async () => {
    const { service, backend } = await serviceWith('host');
    await titlesOf(service);
    backend.change({ state: 'failed', problem: 'The folder is gone.' });
    assert.deepEqual(await titlesOf(service), ['No count: The folder is gone.']);
  });

  it('ask again only for an edited line and those that refer to it', async () => {
    const { service, backend } = await serviceWith('host\nguest\n#1 & wine\n#2 & wine');
    await titlesOf(service);
    service.setFile('q', { text: '// moved\nowner\nguest\n#1 & wine\n#2 & wine' });
    await titlesOf(service);
    assert.deepEqual(backend.requests[1].shapes, ['owner', 'and(reference(owner) wine)']);
  });

  it('ask again after a directive or the index changes', async () => {
    const { service, backend } = await serviceWith('host');
    await titlesOf(service);
    backend.answers.host = 5;
    service.setFile('q', { text: '@plurals off\nhost' });
    assert.deepEqual(await titlesOf(service), ['5 documents']);
    backend.answers.host = 6;
    backend.change({ version: 2 });
    assert.deepEqual(await titlesOf(service), ['6 documents']);
  });

  it('cancel stale work on an edit, and answer for the new text', async () => {
    const { service, backend } = await serviceWith('slow\nguest');
    backend.answers = { slow: pending(), host: 4 };
    const titles = titlesOf(service);
    await nextTurn();
    service.setFile('q', { text: 'host\nguest' });
    service.diagnostics('q');
    assert.equal(backend.requests[0].signal.aborted, true);
    assert.deepEqual(await titles, ['4 documents', '7 documents']);
  });

  it('do not wait for a slow line, which gives way to new work', async () => {
    const refreshes = new EventEmitter();
    const { service, backend } = await serviceWith('slow\nguest', { onCountsChange: () => refreshes.emit('refresh') });
    backend.answers = { slow: pending(), host: 4 };
    assert.deepEqual(await titlesOf(service), ['Counting...', '7 documents']);
    const slowRequest = backend.requests.findLast(({ shapes }) => shapes.includes('slow'));
    service.setFile('q', { text: 'slow\nhost' });
    assert.deepEqual([await titlesOf(service), slowRequest.signal.aborted], [['Counting...', '4 documents'], true]);
    assert.deepEqual(backend.requests.slice(-2).map(({ shapes }) => shapes), [['host'], ['slow']]);
    backend.answers.slow.resolve(9);
    await once(refreshes, 'refresh');
    assert.deepEqual(await titlesOf(service), ['9 documents', '4 documents']);
  });

  it('are answered although the index keeps changing under a slow line', async () => {
    const { service, backend } = await serviceWith('slow');
    backend.answers.slow = pending();
    const indexing = setInterval(() => backend.change({ version: backend.status.version + 1 }), 50);
    assert.deepEqual(await titlesOf(service).finally(() => clearInterval(indexing)), ['Counting...']);
  });

  it('wait for a reopened index rather than show an incomplete count', async () => {
    const backend = new FakeBackend();
    const update = pending();
    Object.assign(backend, { status: { ...backend.status, complete: false }, update: () => update });
    const service = new Service({ openBackend: async () => backend, watch: true, rootOf: () => '/corpus' });
    service.setFile('q', { text: 'host' });
    const titles = titlesOf(service);
    await nextTurn();
    update.resolve(Object.assign(backend.status, { complete: true }));
    assert.deepEqual([await titles, backend.requests.length], [['7 documents'], 1]);
  });
});
