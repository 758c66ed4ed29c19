import { createHash } from 'node:crypto';
import type { Document } from '../../text/document';
import { encode, indexDefinition } from '../matching/encoding';

/** Raise it for a change in how documents are written to the cluster that the sample does not show. */
const EDITION = 1;

const SAMPLE: Document = {
  id: 'a/b.eml!c.txt',
  title: 'Sample',
  format: 'text',
  family: 'a/b.eml',
  dates: [{ field: 'date', from: 20240101, to: 20241231 }],
  values: [
    { field: 'title', text: "The co-defendant's U.S.C. § 1983(a) claim" },
    {
      field: 'text',
      text: 'Dr. Müller paid $1,200.50 to AT&T v. Straße Inc. on 3/4/05. It was IL-6, naïve ﬁling!\n\nSee a@b.org, C++, β-cell, 特許 and re-\nentry.',
    },
    { field: 'mesh', text: '*Heart Failure/drug therapy', scheme: 'mesh' },
    { field: 'language', text: 'eng' },
  ],
};

let rules: string | undefined;

/** Differs between releases that write words differently. A colleague's release may differ in anything else. */
export function wordRules(): string {
  return (rules ??= createHash('sha256').update(JSON.stringify([EDITION, indexDefinition(), encode(SAMPLE, 'a/b.eml')])).digest(
    'base64url',
  ));
}
