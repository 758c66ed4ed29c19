import assert from 'node:assert/strict';
import { pluralsOf } from '../../../server/src/text/plurals.ts';

describe('plurals', () => {
  it('begin with words of three letters, so that law finds laws and Ga. does not find gas', () => {
    assert.deepEqual([pluralsOf('law'), pluralsOf('ga')], [['laws'], []]);
  });
});
