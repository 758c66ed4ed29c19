import type { Answer, Request } from '../../questions/questions';
import { type Labelled, labelOf, meshOf } from './lookup';

export async function describeHeading({ name }: Request<'describeHeading'>, records: Labelled): Promise<Answer<'describeHeading'>> {
  const mesh = meshOf(records);
  const descriptor = mesh?.find(name)[0];
  if (!mesh || descriptor === undefined) return {};
  const shown = [descriptor, ...mesh.justBelow(descriptor)];
  const counts = await records.documentsWith(shown.map((other) => labelOf(mesh.keyOf(other))));
  const [own, ...narrower] = shown.map((other, index) => ({ name: mesh.nameOf(other), documents: counts[index] }));
  const [, entryTerms, note] = mesh.detailsOf(descriptor);
  const broader = mesh.justAbove(descriptor).map((above) => mesh.nameOf(above));
  return { heading: { ...own, note, entryTerms, broader, narrower, allNarrower: mesh.allBelow(descriptor).length } };
}
