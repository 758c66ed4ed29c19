import { Census, type Group } from '../../corpus/answers/caveats/census';
import { everything, fact } from '../../search/plan-nodes';
import { allOf, anyOf, type ClusterQuery, EVERYTHING, noneOf, withAny } from '../reading/queries';
import type { ClusterInquiry } from './cluster-inquiry';
import { allWithin } from './limits';
import type { LookUp } from './look-ups';

export function censusOf(inquiry: ClusterInquiry, lookUp: LookUp): Census {
  // A stand-in of 1 leads on to every count that a caveat could need.
  return new Census((key, group, files) => lookUp(`census ${key}`, 1, async () => {
    return inquiry.reader.count(allOf(await queryOf(inquiry, group), await inquiry.matcher.exact(everything(files))));
  }));
}

async function queryOf(inquiry: ClusterInquiry, group: Group): Promise<ClusterQuery> {
  switch (group.kind) {
    case 'all':
      return EVERYTHING;
    case 'labelled':
      return inquiry.matcher.exact(fact({ kind: 'labels', labels: [group.label] }, undefined));
    case 'having':
      return withAny(group.holdsDates ? 'dated' : 'fields', [group.field]);
    case 'either':
      return anyOf([await queryOf(inquiry, group.a), await queryOf(inquiry, group.b)]);
    case 'outside':
      return allOf(await queryOf(inquiry, group.of), noneOf(await queryOf(inquiry, group.group)));
    case 'wholeFiles': {
      const members = await queryOf(inquiry, group.group);
      // Only a file with parts holds more than one document, and there are few of those.
      const files = await allWithin('listed', inquiry.reader.buckets(allOf(members, noneOf(withAny('part', ['']))), 'path'));
      return anyOf([members, withAny('path', files.map(([path]) => path))]);
    }
  }
}
