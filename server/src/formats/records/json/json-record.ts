import { isObject } from '../../../text/json';
import { MappedRecord, type Options } from '../record';

const MAY_CHANGE = /[:,[]\s*-?(?:\d+[.eE]|\d{16}|NaN|Infinity)/;
const STRING_OR_NUMBER =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?<=[:,[\s])-?(?:(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|NaN|Infinity)(?=[\s,\]}])/g;

/** Parsing would turn section 1.10 into 1.1, and change the last digits of a long id. Such numbers are put in quotes. */
export function withNumbersKept(json: string): string {
  if (!MAY_CHANGE.test(json)) return json;
  return json.replace(STRING_OR_NUMBER, (written) => {
    if (written[0] === '"') return written;
    // Python writes these for a missing number, though JSON forbids them.
    if (/NaN|Infinity/.test(written)) return 'null';
    return Number.isSafeInteger(Number(written)) || String(Number(written)) === written ? written : `"${written}"`;
  });
}

/** Throws a RangeError if it is nested too deeply. */
export function jsonRecord(parsed: object, options: Options): MappedRecord {
  const record = new MappedRecord(inUsualForm(parsed), options);
  // CourtListener's opinions name their case only in their address.
  const slug = 'absolute_url' in parsed && !record.first('title') && /^\/opinion\/\d+\/([^/]+)/.exec(String(parsed.absolute_url))?.[1];
  if (slug) record.addText('title', slug.replaceAll('-', ' '));
  return record;
}

/** Elasticsearch keeps a record under `_source`, and OpenAlex gives an abstract as the places of each word. */
function inUsualForm(record: object): object {
  if ('_source' in record && isObject(record._source)) return { id: '_id' in record ? record._id : undefined, ...record._source };
  if (!('abstract_inverted_index' in record) || !isObject(record.abstract_inverted_index)) return record;
  const words = Object.entries(record.abstract_inverted_index)
    .flatMap(([word, places]) => [places].flat().map((place) => ({ word, place: Number(place) })));
  return {
    ...record,
    abstract_inverted_index: undefined,
    abstract_text: words.sort((a, b) => a.place - b.place).map(({ word }) => word).join(' '),
  };
}
