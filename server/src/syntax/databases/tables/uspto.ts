import type { DialectTable } from '../table';
import { ANY, connector, elsewhere, near, negated, ONE, PLURALS, tag, within } from './parts';

const STOP_WORDS =
  'a an and are as at be by for if in into is it no not of on or such that the their then there these they this to was will'.split(' ');
const WORDS = { inSentence: true, stopWords: STOP_WORDS } as const;

const PROXIMITY = [
  near(1, ['ADJ'], { ...WORDS, distance: 1, ordered: true }),
  near(1, ['ADJ{n}'], { ...WORDS, ordered: true }, [1, 255]),
  near(1, ['NEAR'], { ...WORDS, distance: 1 }),
  near(1, ['NEAR{n}'], WORDS, [1, 255]),
  near(2, ['WITH'], { unit: 'sentence' }),
  near(2, ['WITH{n}'], { unit: 'sentence' }, [1, 25]),
  near(3, ['SAME'], { unit: 'paragraph' }),
  near(3, ['SAME{n}'], { unit: 'paragraph' }, [1, 25]),
];

export const uspto: DialectTable = {
  name: 'uspto',
  title: 'Patent Public Search',
  connectors: [
    ...PROXIMITY, ...negated(PROXIMITY, 4), connector('and', 4, 'AND', '&'), connector('except', 4, 'NOT', 'AND NOT'),
    connector('xor', 5, 'XOR'), connector('or', 6, 'OR', '|'),
  ],
  mixingTrap: 'Patent Public Search applies OR last.',
  space: 'or',
  underProximity: ['or', 'and', 'near'],
  terms: {
    quote: '"',
    wildcards: [
      { sign: '$', gap: ANY, numbered: true, shortestRoot: 0 }, { sign: '*', gap: ANY, shortestRoot: 0 },
      { sign: '?', gap: ONE, shortestRoot: 0 },
    ],
    wildcardsInQuotes: true,
    bare: PLURALS,
    quoted: PLURALS,
    stopWords: STOP_WORDS,
  },
  fieldStyles: ['dots', 'square'],
  fieldLists: true,
  fields: [
    tag('TI|TTL', 'Title', 'title'),
    tag('AB|ABST', 'Abstract', 'abstract'),
    tag('CLM|CLMS|ACLM', 'Claims', 'claims'),
    tag('SPEC', 'Specification', 'description'),
    tag('IN|INV|INNM', 'Inventor', 'inventor'),
    tag('AS|ASNM', 'Assignee', 'assignee'),
    tag('PN|DID', 'Patent or publication number', 'pn', { numbers: 'bare' }),
    tag('URPN|UREF', 'Patent cited', 'references'),
    tag('CPC', 'Cooperative Patent Classification', 'cpc', { holds: 'symbols' }),
    tag('IPC|IPCR|CIPC', 'International Patent Classification', 'ipc', { holds: 'symbols' }),
    tag('CCLS|CLAS', 'US class', 'uspc', { holds: 'symbols' }),
    tag('PD|ISD', 'Date of publication', 'date', { holds: 'dates' }),
    tag('PY', 'Year of publication', 'date', { holds: 'dates' }),
    tag('AD|APD|FD', 'Filing date', 'filed', { holds: 'dates' }),
    tag('AY|FY', 'Filing year', 'filed', { holds: 'dates' }),
    tag('PRAD|PRAY', 'Priority date', 'priority', { holds: 'dates' }),
    ...within('description', {
      BSUM: 'Background and summary', DETD: 'Detailed description', DRWD: 'Description of the drawings',
      GOVI: 'Government interest',
    }),
    ...within('assignee', { 'AANM|AAGP': 'Applicant' }),
    ...elsewhere({ 'CPCI|CPCA|CPCL|EPC': 'One kind of CPC or ECLA class' }, { holds: 'symbols', nearest: ['cpc'] }),
    ...elsewhere({ 'COR|CXR|CCOR|CCXR|ICLS|IOR|IXR': 'One kind of US class' }, { holds: 'symbols', nearest: ['uspc'] }),
    ...elsewhere({ 'RLAD|RLFD|PTAD|PTFD': 'Date of a related application' }, { holds: 'dates' }),
    ...elsewhere({
      'AP|APP|APNR': 'Application number', FMID: 'Family identifier', KD: 'Kind code', 'ATT|ATTY|LREP|FIRM': 'Attorney or agent',
      'XA|XP|EXA|EXP': 'Examiner', ART: 'Art unit', EPI: 'Derwent manual code', 'INCI|INST|INCO|INZP': 'Inventor’s address',
      'ASCI|ASST|ASCO|ASZP': 'Assignee’s address', 'AACI|AAST|AACO': 'Applicant’s address', 'OREF|FREF|FRPN': 'Other references',
      'PRAN|PRCO': 'Priority application', 'RLAN|RLPN|PARN': 'Related application', 'FS|FSC|FSCP': 'Field of search',
    }),
  ],
  lines: { label: 'L{n}', reference: 'L{n}', bareNumbers: true },
  preface: /\d[\d,]*(?:\t| {2})\s*(?!\s|and |or |not )/iy,
  tail: /(?<=\t| {2})(?:US-PGPUB|USPAT|USOCR)\b/g,
  forms: ['atDates'],
};
