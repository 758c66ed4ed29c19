import assert from 'node:assert/strict';
import { spellingsOf, spellingsOfRoot } from '../../../server/src/text/spellings.ts';

const pairs = (text) => text.split(/\s+/).map((pair) => pair.split('/'));

describe('British and American spellings', () => {
  it('find each other', () => {
    const both = pairs(`tumour/tumor behavioural/behavioral randomised/randomized recognise/recognize analysed/analyzed centre/center
      centred/centered defence/defense catalogue/catalog labelling/labeling enrolment/enrollment wilful/willful judgement/judgment
      ageing/aging anaemia/anemia ischaemic/ischemic haemorrhage/hemorrhage paediatric/pediatric anaesthetised/anesthetized
      gastrooesophageal/gastroesophageal oedema/edema diarrhoea/diarrhea foetal/fetal manoeuvre/maneuver sulphate/sulfate grey/gray`);
    const missed = both.filter(([a, b]) => !spellingsOf(a).includes(b) || !spellingsOf(b).includes(a));
    assert.deepEqual(missed, []);
  });

  it('never turn one word into another', () => {
    const others = pairs(
      'four/for tour/tor filled/filed prise/prize timbre/timber poet/pet shoes/shes aerial/erial advice/advise canoe/cane',
    );
    assert.deepEqual(others.filter(([a, b]) => spellingsOf(a).includes(b) || spellingsOf(b).includes(a)), []);
    assert.deepEqual(['exercise', 'size', 'academic', 'chemotherapy', 'doctor', 'hour', 'diameter'].flatMap(spellingsOf), []);
  });

  it('are found for the root of a wildcard', () => {
    const roots = ['randomiz', 'tumor', 'ischemi', 'anaesthe', 'hospitalisat', 'colo', 'label'];
    assert.deepEqual(roots.map(spellingsOfRoot), [['randomis'], ['tumour'], ['ischaemi'], ['anesthe'], ['hospitalizat'], [], []]);
  });
});
