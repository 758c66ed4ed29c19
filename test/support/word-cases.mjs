// Cases that both back ends must pass.

/** Ten lines, numbered in the margin in the style of the first. */
function transcript(first) {
  const lines = ['the truck turn at the corner of the two roads. Then I', 'went on down the hill to the mill, and from there I saw'];
  return Array.from({ length: 10 }, (_, line) => `${first.replace(line < 9 ? '1' : /0?1/, line + 1)}  ${lines[line % 2]}`).join('\n');
}

/** Two pages, with a footnote that ends the first and goes on below the second. */
function noted(end, rest) {
  const body =
    'The tenant slipped on the back stairs of the mill and sued\nthe owner, who had let the rail rot for years.1 The trial court\nheard two days of argument';
  return `${body}.\n\n__________\n1 The claim was first filed in a small town, and was later\n${end}\n\f${body}.\n\n__________\n${rest}\n`;
}

/** Each row is a query, then texts: it must find those that start with "+", and none that start with "-". */
export const CASES = {
  'case, accents and width': [
    ['resume', '+Her RÉSUMÉ.', '+Her re\u0301sume\u0301.', '+Ｒｅｓｕｍｅ', '-We resumed.'],
    ['strasse', '+Die Straße.', '+DIE STRASSE.'],
    ['договор', '+Этот ДОГОВОР.', '-Договорной.'],
    ['official', '+An oﬃcial act.', '+An offi\u00adcial act.', '+An of&#102;icial act.'],
    ['契約', '+この契約は。', '-契りと約束。'],
    ['𐐨𐐩', '+Deseret 𐐀𐐁 here.', '-Deseret 𐐀 𐐁 here.'],
    ['internationalization', '+Its INTERNATIONALIZATION.', '-Its internationalisation.'],
  ],
  'quoted mail and footnotes': [
    [
      'price /s freeze',
      '+She wrote:\n> > The price\n> > of the\n> > Acme\n> > deal will\nsoon\n> > freeze.',
      '-> The price.\n> We freeze',
      '-> Our price\n>\n> Freeze it',
    ],
    ['"moved to the district court"', `+${noted('moved to the', 'district court.')}`, `-${noted('moved to the', 'county court.')}`],
    ['"the district court"', `+${noted('moved to the dis-', 'trict court.')}`],
    ['filed /s district', `+${noted('moved to the', 'district court.')}`, `-${noted('moved.', 'The district court agreed.')}`],
  ],
  acronyms: [
    ['"r pell"', '+He met J. R. Pell there.', '-He met R. J. T. Bell there.'],
    ['"exhibit a"', '+It is in Exhibit A. B. Pell signed it.', '-It is in Exhibit B. C. Pell signed it.'],
    ['"pell j"', '+See Pell, J. R., on this.'],
    ['#c', '-See 42 U. S. C. 1983.'],
    ['fda', '+The F.D.A. said so.', '+The F. D. A. said so.', '+The F. D.A. said so.', "+The F.D.A.'s rule.", '-The f. d. a. list.'],
    ['cplr', '+See N.Y. C.P.L.R. 3211.'],
    ['#s', '+Exhibit S is late.', '-The U.S. is large.', "-The judge's view."],
    ['"e g the"', '+Some, e.g., the first.'],
    ['ca', '-It lacks vitamin C. A study shows this.'],
  ],
  'joined words': [
    ['nonparty', '+A non-party.', '+Two non‑parties.', '+A non-\nparty came.', '-A non party.', '-It was non--party politics.'],
    ['hawaii', '+In Hawaiʻi.'],
    ['obrien', "+Mr O'Brien came.", '+Mr O’Brien’s car.'],
    ['"the court"', '+“[T]he court erred.”'],
    ['motherinlaw', '+His mother-in-law.', '+His ex-mother-in-law-to-be.'],
    ['abcdef', '+The a-b-c-d-e-f rule.'],
    ['1020', '-Pages 10-20.', '+Page 1020.'],
    ['grand-child', '+Two grandchildren.', '+A grand child.'],
    ['self-employ!', '+He is selfemployed.', '+He is self employed.'],
    ['covid-19', '+COVID19 spread.', '+COVID 19 spread.', '-COVID spread in 19 states.'],
  ],
  layout: [
    [
      'fitness /s purpose',
      '+THE SELLER DISCLAIMS ALL WARRANTIES, EXPRESS OR IMPLIED, INCLUDING\nANY IMPLIED WARRANTY OF MERCHANTABILITY OR FITNESS FOR A PARTICULAR\nPURPOSE, AND SHALL NOT BE LIABLE.',
      '-FITNESS\nPURPOSE',
    ],
    ['"saw the truck"', ...['1', '01', '·1·'].map((first) => `+${transcript(first)}`), `+${transcript('1').toUpperCase()}`],
    [
      '"removed from office"',
      '+The clerk of the county court, who had served for years, was removed\n\n              -8-      8\n\nfrom office by the vote of the board that had once chosen him for it.',
    ],
    ['mcdonald', '+It was Mc-\nDonald.'],
  ],
  'footnote numbers': [
    ['verdict', '+The verdict12 stands.', '+The verdict³ stands.', '-The verdict1234 stands.'],
    ['act', '+The Act¹ says.', '-The Act1 says.'],
    ['gen', '-The gen5 device.'],
    ['codefendant', '+His co-defendant4 fled.'],
  ],
  plurals: [
    ['party', '+Both parties.', '-A partying crowd.'],
    ['index', '+Two indices.', '+Two indexes.'],
    ['criterion', '+Three criteria.'],
    ['person', '+Two persons.', '+Two people.'],
    ['amicus testatrix standby', '+Two amici.', '+Two testatrices.', '+Two standbys.'],
    ['virus', '+Two viruses.'],
    ['it', '-Its own.'],
    ['was', '-They were.'],
  ],
  'stems and fuzzy words': [
    ['stem(negotiating)', '+They negotiate.', '+A negotiation.', '-A negation.'],
    ['stem(die)', '+He is dying.'],
    ['stem(sky idle possible hope happiness)', '+Blue skies.', '+Stand idly.', '+A possibility.', '+Still hoping.', '+So happy.'],
    ['stem(dying)', '+He died.', '+She dies.'],
    ['@stemming on\n#running', '+Keep running.', '-It runs.'],
    ['recieve~', '+We receive it.', '-We deceived it.'],
    ['tortius~2', '+A tortious act.', '+A tortuous road.', '-A tort.'],
  ],
  capitals: [
    ['allcaps(aids)', '+He has AIDS.', '-Hearing Aids.', '-It aids us.'],
    ['caps(écu)', '+Un Écu.', '-Un écu.'],
    ['allcaps("rule 11")', '+See RULE 11.', '-See Rule 11.'],
    ['nocaps(turkey)', '+A turkey.', '-In Turkey.'],
  ],
};
