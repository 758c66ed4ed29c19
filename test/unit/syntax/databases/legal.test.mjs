import { itFinds, itReadsIn } from './reading.mjs';

describe('Westlaw', () => {
  itReadsIn('westlaw', {
    'adv: inn tavern /50 guest /10 liab! & host % wine': 'except(and(/50(or(inn, tavern), /10(guest, liab*)), host), wine)',
    'dr*nk jur** #damage good-will': 'or(dr{1,1}nk, jur{0,2}, #damage, good-will)',
    'ti(inn +p host) & da(aft 1/1/1995 & bef 1997)': 'and(ti(+p(inn, host)), date[19950102..19961231])',
    'ATLEAST3(guest) & 1681e(b)': 'and(atleast3(guest), 1681e-b)',
    'guest & to(413)': 'and(guest, ≈all)',
  });
  itFinds('westlaw', {
    'guest ⟦NOT⟧ host': ['error foreign-syntax', 'guest % host'],
    'inn ⟦/2s⟧ ale': ['error bad-connector'],
    '⟦!ization⟧': ['trap leading-wildcard'],
  });
});

describe('Lexis', () => {
  itReadsIn('lexis', {
    'social host or inn w/5 guest and not wine': 'except(/5(or(social_host, inn), guest), wine)',
    'host w/p guest not w/2 wine': '/75(host, not/2(guest, wine))',
    'atleast5(allcaps(rico)) and singular(host)': 'and(atleast5(allcaps(rico)), #host)',
    'name(inn) and date aft 1/1/1997': 'and(ti(inn), date[19970102..99991231])',
    'date(geq(1/1/2010) and leq(12/31/2011))': 'date[20100101..20111231]',
    'host and length > 2000': 'and(host, ≈all)',
  });
});

describe('dtSearch', () => {
  itReadsIn('dtsearch', {
    'social host w/5 (inn or tavern) and not wine': 'except(/5(social_host, or(inn, tavern)), wine)',
    'not wine or not ale': 'or(not(wine), not(ale))',
    'bill of sale': 'bill_*_sale',
    'inn andany ale:5': 'and(inn, prefer(^5(ale)))',
    'subject contains (inn or ale)': 'subject(or(inn, ale))',
    '12~~24 or ta%vern or fast&': 'or(integers[12..24], ≈tavern~1, ≈fast)',
    'inn w/5 xfirstword': '≈inn',
    'inn and "##a.*"': 'and(inn, ≈all)',
    'inn\nnot ale': 'not(ale)',
  });
  itFinds('dtsearch', { 'inn ⟦not⟧ ale': ['error missing-connector'], 'inn w/1 ⟦with⟧': ['trap noise-word'] });
});

describe('Patent Public Search', () => {
  itReadsIn('uspto', {
    'gear OR cog ADJ2 shaft WITH pin$2 SAME hub AND rim': 'or(gear, and(/p(/s(+2(cog, shaft), pin{0,2}), hub), rim))',
    '(gear XOR cog).clm. NOT hub[ti,ab]': 'except(claims(xor(gear, cog)), ti,ab(hub))',
    '20240131.PD.': 'date[20240131..20240131]',
    '705/26,27.CCLS.': 'uspc(or(^#705_#26, ^#705_#27))',
    'F16H1/28.CPC.': 'cpc(^#f16h_#1_28*)',
    '@PD>=20240101<=20240131 AND @AY<"2020"': 'and(date[20240101..20240131], filed[10101..20191231])',
    'L1 gear\nL2 cog\nL3 L1 and 2': 'and(#1(gear), #2(cog))',
    'L1\t1204\tgear.ti.\tUS-PGPUB; USPAT\tOR\tON\t2024/01/31 10:22': 'ti(gear)',
    'L1\t1204\tgear shaft\tUS-PGPUB; USPAT\tAND\tON\t2024/01/31 10:22': 'and(gear, shaft)',
    'L1\t1204\tgear shaft\tUS-PGPUB; USPAT\tADJ\tON\t2024/01/31 10:22': '+1(gear, shaft)',
  });
});

describe('Espacenet', () => {
  itReadsIn('espacenet', {
    'ti=gear or ti=cog and ab=hub': 'and(or(ti(gear), ti(cog)), ab(hub))',
    'ti=gear prox/distance<3/ordered ti=hub#': '+3(ti(gear), ti(hub{1,1}))',
    'ti all "gear hub" and ab any "cog rim"': 'and(ti(and(gear, hub)), ab(or(cog, rim)))',
    'ctxt = ("gear" prox/unit=sentence "hub")': 'ti,ab,claims(/s(gear, hub))',
    'pd within "2005, 2006" and pd >= 20050301': 'and(date[20050101..20061231], date[20050301..99991231])',
    'cpc=/low F16H': 'cpc(^f16h*)',
    'ipc any "F16H F16D"': 'or(ipc(^f16h*), ipc(^f16d*))',
  });
  itFinds('espacenet', { 'ti=⟦ge*⟧': ['trap short-root'] });
});

describe('Lucene', () => {
  itReadsIn('lucene', {
    'inn ale': 'or(inn, ale)',
    '+inn ale -wine': 'except(and(inn, prefer(ale)), wine)',
    'inn AND ale OR wine': 'and(inn, ale, prefer(wine))',
    'inn && !ale': 'except(inn, ale)',
    '-inn': 'not(inn)',
    '*:* NOT inn': 'except(all, inn)',
    '@minimum 2\ninn ale (wine rum)': 'min2(inn, ale, or(wine, rum))',
    'title:(inn ale)^2 title:"social host"~3 tavern~1': 'or(ti(^2(or(inn, ale))), ti(moves3(social, host)), tavern~1)',
    'date:[2010-01-01 TO *] AND dose:{10 TO 20]': 'and(date[20100101..99991231], dose(numbers{10..20]))',
    'title:[Ale TO inn} title:* pages:>=10': 'or(ti(words[ale..inn}), field=ti, pages(integers[10..}))',
    'good\\-will a\\:b': 'or(good_will, a-b)',
  });
  itFinds('lucene', {
    'inn ⟦and⟧ ale': ['warning lower-case-connector', 'inn AND ale'],
    'inn ⟦OR⟧ NOT ale': ['warning or-not'],
    'date:⟦[2010 to 2012]⟧': ['error bad-range'],
  });
});
