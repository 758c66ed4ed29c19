import assert from 'node:assert/strict';
import { xlsx } from '../../server/src/service/results/export/xlsx.ts';

describe('a workbook of results', () => {
  const columns = [{ name: 'text', width: 80, valueIn: () => 'x'.repeat(3000) }];
  function* onlyTheFirst() {
    yield [{}];
    assert.fail('more rows were read');
  }

  it('is refused for its rows before any is read, and for its text after the first', async () => {
    await assert.rejects(xlsx([], columns, 2 ** 20).next(), /too many for a workbook. Export them as CSV/);
    await assert.rejects(xlsx(onlyTheFirst(), columns, 70_000).next(), /too many for a workbook. Export them as CSV/);
  });
});
