import type { DialectTable } from '../table';
import { ANY, AS_WRITTEN, connector, elsewhere, near, ONE, ONE_OR_NONE, tag } from './parts';

const ordered = (spelling: string): string[] => [`${spelling}/ordered`, `${spelling}/ordered=true`];

export const espacenet: DialectTable = {
  name: 'espacenet',
  title: 'Espacenet',
  connectors: [
    near(1, ['prox/distance<{n}'], {}, [1, 255]),
    near(1, ordered('prox/distance<{n}'), { ordered: true }, [1, 255]),
    near(1, ['prox/distance<={n}'], { distance: 1 }, [0, 254]),
    near(1, ordered('prox/distance<={n}'), { distance: 1, ordered: true }, [0, 254]),
    near(1, ['prox/unit=sentence'], { unit: 'sentence' }),
    near(1, ordered('prox/unit=sentence'), { unit: 'sentence', ordered: true }),
    near(1, ['prox/unit=paragraph'], { unit: 'paragraph' }),
    near(1, ordered('prox/unit=paragraph'), { unit: 'paragraph', ordered: true }),
    near(1, ordered('prox'), { unit: 'value', ordered: true }),
    connector('or', 1, 'OR'),
    connector('and', 1, 'AND'),
    connector('except', 1, 'NOT', 'AND NOT'),
  ],
  mixingTrap: 'Espacenet applies them from left to right.',
  space: 'and',
  underProximity: ['or'],
  terms: {
    quote: '"',
    wildcards: [
      { sign: '*', gap: ANY, shortestRoot: 3 }, { sign: '?', gap: ONE_OR_NONE, shortestRoot: 2 },
      { sign: '#', gap: ONE, shortestRoot: 2 },
    ],
    wildcardsInQuotes: true,
    bare: AS_WRITTEN,
    quoted: AS_WRITTEN,
  },
  fieldStyles: ['equals'],
  fields: [
    tag('ti|title', 'Title', 'title'),
    tag('ab|abstract', 'Abstract', 'abstract'),
    tag('ta|titleandabstract', 'Title and abstract', 'title abstract'),
    tag('claims', 'Claims', 'claims'),
    tag('desc|description', 'Description', 'description'),
    tag('ctxt', 'Title, abstract and claims', 'title abstract claims'),
    tag('ftxt|extftxt', 'All text', 'title abstract claims description text'),
    tag('ntxt|txt', 'Title, abstract and names', 'title abstract inventor assignee'),
    tag('nftxt', 'All text and names', 'title abstract claims description text inventor assignee'),
    tag('in|inventor', 'Inventor', 'inventor'),
    tag('pa|applicant', 'Applicant', 'assignee'),
    tag('ia|inventorandapplicant', 'Inventor and applicant', 'inventor assignee'),
    tag('pn|publicationnumber|num|spn', 'Publication number, or its start', 'pn', { holds: 'start', numbers: 'closed' }),
    tag('ct|citation', 'Document cited', 'references'),
    tag('cpc', 'Cooperative Patent Classification', 'cpc', { holds: 'symbols' }),
    tag('ipc|ic', 'International Patent Classification', 'ipc', { holds: 'symbols' }),
    tag('cl', 'CPC or IPC class', 'cpc ipc', { holds: 'symbols' }),
    tag('pd|publicationdate', 'Date of publication', 'date', { holds: 'dates' }),
    ...elsewhere({ 'cpci|cpca|cpcc': 'One kind of CPC class' }, { holds: 'symbols', nearest: ['cpc'] }),
    ...elsewhere({ 'ap|applicantnumber|sap': 'Application number', 'pr|prioritynumber|spr': 'Priority number', famn: 'Family number' }),
  ],
  rewrites: {
    terms: /^[A-Z\d]/,
    reason: 'Espacenet takes a bare number, code or capitalised word for a date, document number, class or name. Here it is searched as a word.',
  },
  forms: ['comparisons', 'relations'],
};
