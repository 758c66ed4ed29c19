// Random documents, each as text for the index and as the slots that a reader would see in it.
import fc from 'fast-check';

export const WORDS = ['ant', 'bee', 'cat', 'dog', 'cats', 'antbee', 'catdog', 'wasp'];
export const FIELDS = ['text', 'title', 'abstract', 'source'];

const word = fc.constantFrom(...WORDS);
const CASES = { lower: (text) => text, initial: (text) => text[0].toUpperCase() + text.slice(1), upper: (text) => text.toUpperCase() };

const tokens = (withLineBreaks, mostFiller) =>
  fc.oneof(
    {
      weight: 14,
      arbitrary: fc.record({ parts: fc.tuple(word), letterCase: fc.constantFrom('lower', 'lower', 'lower', 'initial', 'upper') }),
    },
    { weight: 2, arbitrary: fc.record({ parts: fc.array(word, { minLength: 2, maxLength: 3 }), joint: fc.constant('-') }) },
    {
      weight: withLineBreaks ? 1 : 0,
      arbitrary: fc.record({ parts: fc.array(word, { minLength: 2, maxLength: 3 }), joint: fc.constant('-\n') }),
    },
    { weight: 1, arbitrary: fc.constant({ parts: ['wasp7'] }) },
  ).chain((token) => fc.nat(mostFiller).map((count) => [token, ...Array(count).fill({ parts: ['filler'] })]));

const list = (item, maxLength) => fc.array(item, { minLength: 1, maxLength, size: 'max' });

/** Filler after each word makes the words rare, and the sentences and paragraphs long. */
export const documents = ({ withLineBreaks = true, mostFiller = 0 } = {}) =>
  fc.record({
    values: list(fc.record({
      field: fc.constantFrom('text', ...FIELDS),
      paragraphs: list(list(list(tokens(withLineBreaks, mostFiller), 6).map((runs) => runs.flat()), 3), 2),
    }), 3).map((values) => values.map(written)),
    year: fc.option(fc.integer({ min: 2000, max: 2004 }), { nil: undefined }),
  });

/** With values that are one number or one word, for ranges and spellings. */
export const records = (options) =>
  fc.tuple(documents(options), fc.subarray(['7', '007', '12', '-3.5', '2.25', 'color', 'colour'], {
    maxLength: 2,
  })).map(([document, texts]) => ({
    ...document,
    values: [...document.values, ...texts.map((text) => {
      const parts = text.match(/\w+/g);
      const slots = parts.map((spelling, word) => ({ spelling, paragraph: 0, sentence: 0, word }));
      return {
        field: 'title',
        text,
        paragraphStarts: [0],
        slots,
        readings: parts.map((part, slot) => ({ text: part, start: slot, end: slot })),
      };
    })],
  }));

/** As a reader would give it to the index. */
export function documentOf({ values, year }, number) {
  const dates = year ? [{ field: 'date', from: year * 10000 + 101, to: year * 10000 + 1231 }] : [];
  return {
    id: `${number}`,
    title: '',
    dates,
    values: values.map(({ field, text, paragraphStarts }) => ({ field, text, layout: { paragraphStarts, asides: [] } })),
  };
}

/** `slots` has a row for each word part, and `readings` one for each word that can be found. */
function written({ field, paragraphs }) {
  const value = { field, text: '', paragraphStarts: [], slots: [], readings: [] };
  let [wordNumber, sentenceNumber] = [0, 0];
  paragraphs.forEach((sentences, paragraph) => {
    value.text += paragraph > 0 ? '\n\n' : '';
    value.paragraphStarts.push(value.text.length);
    sentences.forEach((sentence, index) => {
      const spellings = sentence.map(({ parts, joint, letterCase = 'lower' }, place) => {
        const first = value.slots.length;
        const spelled = parts.map((part, at) => CASES[place + at === 0 && letterCase === 'lower' ? 'initial' : letterCase](part));
        spelled.forEach((spelling, at) =>
          value.slots.push({ spelling, paragraph, sentence: sentenceNumber, word: at > 0 && joint === '-\n' ? wordNumber : ++wordNumber }));
        for (let from = 0; from < parts.length; from++) {
          for (let to = from; to < parts.length; to++) {
            value.readings.push({ text: parts.slice(from, to + 1).join(''), start: first + from, end: first + to });
          }
        }
        if (/^[A-Z]?[a-z]{4}\d$/.test(spelled[0])) value.readings.push({ text: parts[0].slice(0, -1), start: first, end: first });
        return spelled.join(joint);
      });
      value.text += `${index > 0 ? ' ' : ''}${spellings.join(' ')}${spellings.at(-1).endsWith('7') ? '!' : '?'}`;
      sentenceNumber++;
    });
  });
  return value;
}
