import type { HeadingQuestions } from '../../questions/headings';
import type { Answerers } from '../answerers';
import { checkHeadings } from './check';
import { describeHeading } from './describe';
import { labelledIn } from './lookup';
import { suggestHeadings } from './suggest';

export const HEADING_ANSWERS: Answerers<HeadingQuestions> = {
  suggestHeadings: (request, inquiry, sources) => suggestHeadings(request, labelledIn(inquiry, sources)),
  describeHeading: (request, inquiry, sources) => describeHeading(request, labelledIn(inquiry, sources)),
  checkHeadings: (request, inquiry, sources) => checkHeadings(request, labelledIn(inquiry, sources)),
};
