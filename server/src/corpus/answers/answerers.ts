import type { Inquiry } from './inquiry';
import type { Sources } from './sources';

/** How our own index answers each of some questions. */
export type Answerers<Questions extends Record<keyof Questions, { request: unknown; answer: object }>> = {
  [Name in keyof Questions]: (
    request: Questions[Name]['request'],
    inquiry: Inquiry,
    sources: Sources,
  ) => Promise<Questions[Name]['answer']>;
};
