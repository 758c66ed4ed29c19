import assert from 'node:assert/strict';
import { formatDays, parseDays } from '../../../server/src/text/dates.ts';

const SPELLINGS = {
  '2019-03-04': [
    '2019-03-04', '20190304', '3/4/2019', 'March 4, 2019', '4 Mar 2019', 'Mon, 4th March 2019', '2019 Mar 4',
    '2019-03-04T23:30:00Z',
  ],
  '2019-03': ['2019-03', '3/2019', 'Mar. 2019', '2019/03/', '2019-03-00'],
  2019: ['2019', '2019 Spring', ' 2019 '],
  '2019-03 to 2019-04': ['2019 Mar-Apr'],
  '2019-12 to 2020-01': ['2019 Dec-Jan'],
  '2018 to 2019': ['2018-2019'],
  '2000-02-29': ['2000-02-29'],
};

describe('dates', () => {
  for (const [meant, spellings] of Object.entries(SPELLINGS)) {
    it(`reads ${meant}`, () => {
      for (const written of spellings) assert.equal(formatDays(parseDays(written)), meant, written);
    });
  }

  it('covers every day of a month', () => {
    assert.deepEqual(parseDays('2020-02'), { from: 20200201, to: 20200229 });
  });

  it('refuses days that do not exist, and forms whose order is in doubt', () => {
    for (const written of ['', 'soon', '1900-02-29', '2019-04-31', '2019-13', '19/05/2020', '06.11.2017', '3/4/19', 'Smarch 2019']) {
      assert.equal(parseDays(written), undefined, written);
    }
  });
});
