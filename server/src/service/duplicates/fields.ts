import type { CopyFields } from '../../protocol/duplicates';
import type { OpenCorpus } from '../open-corpus';

/** What tells two documents apart, in the order of a citation. */
const FIELDS = 'title author from to custodian date source volume issue pages sp ep type doi pmid accession_number abstract text'.split(
  ' ',
);
const LONGEST_VALUE = 4000;

export async function copyFields(corpus: OpenCorpus, ids: string[], signal: AbortSignal): Promise<CopyFields> {
  const fields = FIELDS.map((field): [string, number] => [field, LONGEST_VALUE]);
  const { records } = await (await corpus.backend).ask('records', { ids, fields }, signal);
  const rows = FIELDS.map((field) => ({ field, texts: records.map((record) => record[field]?.join('; ') ?? '') }));
  // Some exports give the first and last pages tags of their own.
  const textsOf = (name: string): string[] => rows.find(({ field }) => field === name)!.texts;
  const [pages, first, last] = ['pages', 'sp', 'ep'].map(textsOf);
  pages.forEach((text, at) => (pages[at] = text || [first[at], last[at]].filter(Boolean).join('-')));
  return rows.filter(({ texts }) => texts !== first && texts !== last && texts.some(Boolean));
}
