import type { Format } from '../format';
import { ROOTS } from './generations';

const PATENT = new RegExp(`<(?:!DOCTYPE\\s+)?(?:${ROOTS})[\\s>]`);

export const PATENT_FORMATS: Format[] = [
  {
    name: 'USPTO patent',
    extensions: [],
    recognizes: ({ head }) => /^\s*</.test(head) && PATENT.test(head),
    load: async () => (await import('./uspto')).uspto,
  },
];
