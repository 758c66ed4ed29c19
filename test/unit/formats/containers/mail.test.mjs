import assert from 'node:assert/strict';
import { read, valuesOf } from '../files.mjs';
import { emlOf, idsOf, msgOf, multipartOf, partOf, zipOf } from './samples.mjs';

const fieldsOf = (document, ...names) => names.map((name) => valuesOf(document, name));
const MARCH_4 = [{ field: 'date', from: 20190304, to: 20190304 }];

describe('EML', () => {
  const sample = emlOf(
    '=?utf-8?q?Caf=C3=A9?=', '\r\nMeet José.\r\n', 'Cc: "Ruiz, Eva" <eva@example.com>\r\nBcc: team: al@example.com;\r\n',
  );
  const forms = {
    plainly: sample,
    'with a mark': `\ufeff${sample}`,
    'in UTF-16': Buffer.from(`\ufeff${sample}`, 'utf16le'),
    'in Latin-1': Buffer.from(sample, 'latin1'),
    'with bare returns': sample.replaceAll('\n', ''),
    'after a blank line': `\r\n${sample}`,
  };

  for (const [form, content] of Object.entries(forms)) {
    it(`reads a message saved ${form}, dated by its sender's day`, async () => {
      const { documents, problems } = await read('a.eml', content);
      assert.deepEqual([idsOf(documents), problems, documents[0].title, documents[0].dates], [['a.eml'], [], 'Café', MARCH_4]);
      const to = ['bob@example.com', 'Ruiz, Eva <eva@example.com>', 'team', 'al@example.com'];
      assert.deepEqual(fieldsOf(documents[0], 'from', 'to', 'cc', 'text'), [['Ann Lee <ann@example.com>'], to, [to[1]], ['Meet José.\n']]);
    });
  }

  it('knows mail by its headers, and leaves a memo as plain text', async () => {
    assert.equal((await read('17', sample)).documents[0].format, 'Email');
    assert.equal(
      (await read('memo.txt', 'From: Ann\nTo: Bob\nDate: March 4, 2019\nSubject: Lease\n\nSign it.')).documents[0].format,
      'Plain text',
    );
  });

  it('keeps the words of both forms of a body, once', async () => {
    const textOf = async (plain, html) => valuesOf((await read(
      'a.eml', emlOf('x', multipartOf('alternative', partOf('text/plain', plain), partOf('text/html', html))),
    )).documents[0], 'text').map((text) => text.trim());
    assert.deepEqual(await textOf('Sign it', '<p>Sign <b>it</b></p>'), ['Sign it']);
    assert.deepEqual(await textOf('Sign it\n\nBurn this', '<p>Sign it today</p>'), ['Sign it today', 'Burn this']);
  });

  it('makes a family of attachments, nested ones too', async () => {
    const inner = emlOf('Inner', multipartOf('mixed', partOf('application/zip', zipOf({ 'z.txt': 'zed' }), 'b.zip')));
    const parts = [
      partOf('text/plain', 'one', 'a.txt'),
      partOf('text/plain', 'two', 'a.txt'),
      `Content-Type: message/rfc822\r\n\r\n${inner}`,
      partOf('text/calendar', 'SUMMARY:Lunch', 'invite.ics'),
    ];
    const { documents, problems } = await read('a.eml', emlOf('Outer', multipartOf('mixed', ...parts)));
    assert.deepEqual([idsOf(documents), problems], [
      ['a.eml', 'a.eml!a.txt', 'a.eml!a.txt~2', 'a.eml!attachment.eml', 'a.eml!attachment.eml!b.zip!z.txt', 'a.eml!invite.ics.txt'],
      [],
    ]);
    assert.deepEqual([...new Set(documents.map(({ family }) => family))], ['cases/a.eml']);
    assert.deepEqual(valuesOf(documents[0], 'attachment'), ['a.txt', 'a.txt', 'invite.ics']);
  });

  it('lists pictures as left out, but not small ones in the body', async () => {
    const parts = [
      partOf('image/png', 'x', 'logo.png', 'inline'),
      partOf('image/gif', 'x'.repeat(40_000), 'screen.gif', 'inline'),
      partOf('image/tiff', 'x', 'fax.tif'),
    ];
    const { problems } = await read('a.eml', emlOf('x', multipartOf('mixed', ...parts)));
    assert.deepEqual(problems.map((problem) => problem.slice(0, 3)), ['GIF', 'TIF']);
  });

  it('says when a message is encrypted or its parts are lost', async () => {
    const sealed = await read('a.eml', emlOf('Secret', partOf('application/pkcs7-mime; smime-type=enveloped-data', 'x', 'smime.p7m')));
    assert.deepEqual([sealed.documents.map(({ title }) => title), sealed.problems.length], [['Secret'], 1]);
    assert.match(sealed.problems[0], /encrypted/);
    const broken = await read('a.eml', emlOf('x', 'Content-Type: multipart/mixed; boundary=a\r\n\r\n--b\r\n\r\nlease'));
    assert.match(valuesOf(broken.documents[0], 'text')[0], /lease/);
    assert.match(broken.problems[0], /cannot be told apart/);
    assert.match((await read('a.mbox', 'Just a note.')).problems[0], /does not start with mail headers/);
  });
});

describe('mbox', () => {
  const entry = (id, content) =>
    `From ann@example.com Mon Mar  4 23:30:00 2019\n${emlOf('Hi', content, id ? `Message-ID: <${id}>\r\n` : '')}\n`;

  it('splits at separators only, and names messages by their own ids', async () => {
    const { documents, problems } = await read(
      'Inbox',
      entry('1@x', '\nA\n\nFrom now on\nNote: no\n>From me\n') + entry('1@x', partOf('text/plain', 'x', 'a.txt')) + entry(),
    );
    assert.deepEqual([idsOf(documents).slice(0, 3), problems], [['Inbox#1@x', 'Inbox#1@x~2', 'Inbox#1@x~2!a.txt'], []]);
    assert.match(documents[3].id, /#[\da-f]{12}$/);
    assert.deepEqual(
      [valuesOf(documents[0], 'text'), documents[2].family], [['A\n\nFrom now on\nNote: no\nFrom me\n'], 'cases/Inbox#1@x~2'],
    );
  });

  it('reports a message whose separator is damaged or gone, and none that is quoted or attached', async () => {
    const second = emlOf('Later', '\nB\n', 'Message-ID: <2@x>\r\n');
    const problemsOf = async (text) => (await read('a.mbox', text)).problems.join();
    for (const first of ['\nA\n', partOf('text/plain', 'x', 'a.txt')]) {
      for (const separator of ['', 'rom ann@example.com Mon Mar  4 23:30:00 2019\n', 'From ann@example.com Mon Mar\n']) {
        assert.match(await problemsOf(entry('1@x', first) + separator + second), /message 1: it holds the headers of another message/);
      }
    }
    for (const banner of ['-------- Forwarded Message --------\n', '----- Forwarded message -----\n\n', 'Begin forwarded message:\n\n']) {
      assert.equal(await problemsOf(entry('1@x', `\nA\n\n${banner}${second}`)), '');
    }
    assert.equal(await problemsOf(entry('1@x', multipartOf('mixed', `Content-Type: message/rfc822\r\n\r\n${second}`))), '');
  });

  it('finds a separator that two chunks share', async () => {
    for (const before of [0, 3, 30, 48]) {
      const first = entry('1@x', `\n${'x'.repeat(2 ** 20 - before - entry('1@x', '\n').length)}`);
      for (const name of ['a.mbox', 'a.eml']) {
        assert.deepEqual(idsOf((await read(name, first + entry('2@x'))).documents), [`${name}#1@x`, `${name}#2@x`]);
      }
    }
  });
});

describe('MSG', () => {
  const [SUBJECT, BODY] = ['0037001F', '1000001F'];

  it('reads fields, attachments and attached messages', async () => {
    const { documents, problems } = await read('a.msg', msgOf({
      [SUBJECT]: 'Lease',
      [BODY]: 'Sign it.',
      '0C1A001F': 'Ann Lee',
      '5D01001F': 'ann@example.com',
      '00390040': new Date('2019-03-04T12:00Z'),
      '__recip_version1.0_#00000000': { '3001001F': 'Bob', '39FE001F': 'bob@example.com', '0C150003': 2 },
      '__attach_version1.0_#00000000': { '3707001F': 'terms.txt', 37010102: Buffer.from('Rent is due.') },
      '__attach_version1.0_#00000001': { '3001001F': 'Re: a.pdf', '__substg1.0_3701000D': { [SUBJECT]: 'Inner', [BODY]: 'Earlier.' } },
    }));
    assert.deepEqual([idsOf(documents), problems, documents[0].dates], [['a.msg', 'a.msg!terms.txt', 'a.msg!Re: a.pdf.msg'], [], MARCH_4]);
    assert.deepEqual(fieldsOf(documents[0], 'title', 'from', 'to', 'cc').flat(), [
      'Lease', 'Ann Lee <ann@example.com>', 'Bob <bob@example.com>', 'Bob <bob@example.com>',
    ]);
    assert.deepEqual(
      documents.map((document) => [document.family, ...valuesOf(document, 'text')]),
      ['Sign it.', 'Rent is due.', 'Earlier.'].map((text) => ['cases/a.msg', text]),
    );
  });

  it('reads a body that is only HTML, only RTF, or in a code page', async () => {
    const rtf = Buffer.from("{\\rtf1\\ansi Caf\\'e9}");
    const header = Buffer.from(Uint32Array.of(rtf.length + 12, rtf.length, 0x414c454d, 0).buffer);
    for (const [body, text] of [
      [{ 10130102: Buffer.from('<p>Café</p>'), '3FDE0003': 65001 }, 'Café'],
      [{ 10090102: Buffer.concat([header, rtf]) }, 'Café'],
      [{ '1000001E': Buffer.from([0xe4, 0xe0]), '3FFD0003': 1251 }, 'да'],
    ]) {
      assert.equal(valuesOf((await read('a.msg', msgOf({ [SUBJECT]: 'x', ...body }))).documents[0], 'text')[0].trim(), text);
    }
  });

  it('gives a reason for a damaged file', async () => {
    for (const content of ['words', msgOf({ [SUBJECT]: 'x' }).subarray(0, 600)]) {
      assert.deepEqual((await read('a.msg', content)).problems, ['it is damaged, or not an Outlook message']);
    }
  });
});
