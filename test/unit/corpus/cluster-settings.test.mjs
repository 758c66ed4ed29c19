import assert from 'node:assert/strict';
import { addressOf, clusterNamedBy, isLoopback } from '../../../server/src/corpus/cluster-settings.ts';

const backend = (more) => ({ type: 'opensearch', url: 'https://search.example', index: 'matter', ...more });

describe('"backend" in bquery.json', () => {
  it('spells each address one way', () => {
    assert.deepEqual(clusterNamedBy(
      backend({ url: ['HTTPS://Search.example:443/', 'https://search.example', 'http://127.1:9200/os/'] }),
    ).urls, [
      'https://search.example',
      'http://127.0.0.1:9200/os',
    ]);
  });

  it('takes only this machine for loopback', () => {
    const isLocal = (host) => isLoopback(addressOf(`http://${host}:9200`, 'url'));
    assert.deepEqual(['localhost', '127.0.0.1', '127.8.9.1', '[::1]'].filter((host) => !isLocal(host)), []);
    assert.deepEqual(['localhost.example', '127.0.0.1.example', 'a.localhost', '192.0.2.1', '0.0.0.0'].filter(isLocal), []);
  });

  for (const [more, reason] of [
    [{ type: 'solr' }, /must be \{"type": "embedded"\}/],
    [{ type: 'embedded' }, /must be \{"type": "embedded"\}/],
    [{ password: 'x' }, /never credentials/],
    [{ url: [] }, /1 to 20 addresses/],
    [{ url: undefined }, /must be an address/],
    [{ url: 'search.example:9200' }, /must be an address/],
    [{ url: 'https://search.example/[a](b)' }, /must be an address/],
    [{ url: 'https://ada:x@search.example' }, /must not hold a user name/],
    ...['*', 'a,b', '_all', '.tasks', 'other:a', 'a/b', 'Matter', ''].map((index) => [{ index }, /"index"/]),
    [{ shards: 0 }, /"shards"/],
    [{ replicas: '1' }, /"replicas"/],
  ]) {
    it(`refuses ${JSON.stringify(more)}`, () => assert.throws(() => clusterNamedBy(backend(more)), reason));
  }
});
