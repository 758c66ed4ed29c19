import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { hit, openView, page } from './view.mjs';

describe('The results view’s note on duplicates', () => {
  it('is about the line that is shown, and leaves them out on a click', async () => {
    let ticket;
    const view = openView((message) => (ticket = message.ticket ?? ticket));
    const note = async () => (await setTimeout(), view.texts('.list-notes .duplicates span'));
    view.show(page([hit('Alder'), hit('Birch')]));
    assert.deepEqual(await note(), []);
    view.post({ type: 'answer', ticket, answer: { surplus: 1 } });
    assert.deepEqual(await note(), ['The count includes 1 duplicate.']);
    view.post({ type: 'answer', ticket, answer: { surplus: null } });
    assert.deepEqual(await note(), ['The count includes any duplicates.']);
    view.find('.list-notes .duplicates .link').click();
    assert.match(JSON.stringify(view.sent.at(-1)), /"withoutDuplicates":true/);
    view.show(page([hit('Alder')]));
    assert.deepEqual(await note(), []);
  });
});
