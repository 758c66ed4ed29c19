// Two exports that share a study, and a few plain documents.
const medline = (records) => records.map((lines) => `${lines.join('\n')}\n`).join('\n');
export const ris = (records) =>
  records.map((tags) => `TY  - JOUR\n${Object.entries(tags).map(([tag, text]) => `${tag}  - ${text}\n`).join('')}ER  - \n`).join('\n');

export const STEROIDS = 'Paediatric asthma and inhaled steroids in a trial that was randomised';

export const KNOWN_RECORDS = {
  'pubmed.nbib': medline([
    [
      'PMID- 111', 'DP  - 2015 Mar', `TI  - ${STEROIDS}.`,
      'AB  - Children had budesonide. The control of symptoms improved. Control was good.',
      'MH  - Asthma/drug therapy', 'LA  - fre', 'AID - 10.1000/abc(15)1 [doi]',
    ],
    [
      'PMID- 222',
      'DP  - 2021 Mar',
      'TI  - Pediatric asthma: a randomized trial of symptom control.',
      'AB  - Wheeze in infants.',
      'MH  - *Asthma',
      'LA  - eng',
    ],
    [
      'PMID- 333', 'DP  - 2016', 'TI  - Paediatric eczema in winter.', 'AB  - Budesonide cream.', 'LA  - eng',
      'AID - 10.1000/abc.15.1 [doi]',
    ],
  ]),
  'embase.ris': ris([
    { TI: 'Paediatric eczema in winter', PY: 2016, DO: '10.1000/ABC.15.1', AB: 'Budesonide cream and emollients.' },
    { TI: 'Poster on hay fever', PY: 2019, DO: '10.1000/supplement', ID: 'p1' },
    { TI: 'Another about nut allergy', PY: 2019, DO: '10.1000/supplement', ID: 'p2' },
  ]),
  'cases/near.txt': 'The host was liable to the guest.',
  'cases/far.txt': 'The host of that long and noisy summer party was held liable. Insurance paid.',
  'old/far.txt': 'A contract needs an offer.',
};
