// Reads bytes as the index does, and fails on whatever a reader must never do.
import assert from 'node:assert/strict';
import { labelsOf } from '../../../server/src/formats/labels/labels.ts';
import { readDocuments } from '../../../server/src/formats/read.ts';
import { NO_SURROUNDINGS, Source } from '../../../server/src/formats/source.ts';
import { Tokenizer } from '../../../server/src/text/tokenizer.ts';
import { NO_ENTRY } from '../../../server/src/text/vocabulary.ts';

/** A reader reports what it catches, so a fault of its own shows as a reason in a programmer's words. */
export const PROGRAM_FAULT =
  /Cannot read prop|is not (?:a function|iterable)|call stack|Invalid (?:string|array|code|time)|undefined|NaN|\[object/;

class Bytes extends Source {
  constructor(name, content) {
    super(name, NO_SURROUNDINGS);
    this.content = content;
  }

  get size() {
    return this.content.length;
  }

  chunks() {
    return [this.content];
  }
}

/** Gives each document's id and words, and the problems. */
export async function indexed(name, content) {
  const tokenizer = new Tokenizer(() => true, 1000);
  const [documents, problems] = [[], []];
  for await (const { document, problem } of readDocuments(new Bytes(name, content))) {
    if (!document) {
      assert.doesNotMatch(problem, PROGRAM_FAULT);
      problems.push(problem);
      continue;
    }
    for (const value of document.values) assertLaidOut(value);
    labelsOf(document);
    const { entries, count } = tokenizer.tokenize(document.values);
    const words = [...new Set(entries.subarray(0, count))]
      .filter((entry) => entry !== NO_ENTRY)
      .map((entry) => tokenizer.vocabulary.wordOf(entry));
    documents.push({ id: document.id, words: new Set(words) });
  }
  assert.equal(new Set(documents.map(({ id }) => id)).size, documents.length, 'ids are unique');
  return { documents, problems };
}

function assertLaidOut({ text, layout: { paragraphStarts = [], asides = [] } = {} }) {
  assert.equal(typeof text, 'string');
  for (const offsets of [paragraphStarts, asides.flat()]) {
    assert.ok(
      offsets.every((offset, at) => offset >= (offsets[at - 1] ?? 0) && offset <= text.length),
      'the layout ascends within the text',
    );
  }
}
