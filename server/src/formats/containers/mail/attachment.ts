import { posix } from 'node:path';
import { formatWithExtension } from '../../registry';

export interface Attachment {
  name?: string;
  /** In lower case; empty if it is not known. */
  mimeType: string;
  /** Whether it is shown within the body. */
  isInline: boolean;
  size: number;
  /** Throws a reason. */
  content(): Buffer;
}

/** Logos are smaller, and most pasted screenshots larger. */
const LARGEST_DECORATION = 30_000;

const EXTENSIONS: [mimeType: RegExp, extension: string][] = [
  [/^message\/(?:rfc822|global)$|^multipart\/signed/, '.eml'],
  [/^application\/vnd\.ms-outlook$/, '.msg'],
  [/^text\/html$/, '.html'],
  [/^application\/ms-tnef$/, '.dat'],
  [/^(?:text|message)\//, '.txt'],
];

/** A small picture in the body, or a digital signature: nothing that a reviewer would miss. */
export function isDecoration({ name = '', mimeType, isInline, size }: Attachment): boolean {
  const isImage = mimeType.startsWith('image/') || /\.(?:png|gif|jpe?g)$/i.test(name);
  return (isImage && isInline && size <= LARGEST_DECORATION) || /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/.test(mimeType);
}

/** Whether it holds the message itself, in a form that cannot be opened. */
export function isSealed({ name = '', mimeType }: Attachment): boolean {
  if (mimeType.startsWith('multipart/signed')) return false;
  return /^application\/(?:(?:x-)?pkcs7-mime|pgp-encrypted)$/.test(mimeType) ||
    /^(?:smime\.p7m|encrypted\.asc|message(?:_v\d)?\.rpmsg)$/i.test(name);
}

/** Its name, with an extension by its type where its own leads to no reader. */
export function nameOf({ name, mimeType }: Attachment): string {
  const ownName = name?.replace(/[\\/]/g, '_').trim();
  const ownExtension = posix.extname(ownName ?? '').toLowerCase();
  const extension = EXTENSIONS.find(([type]) => type.test(mimeType))?.[1];
  if (!ownName) return `attachment${extension ?? `.${/\/([a-z\d]+)$/.exec(mimeType)?.[1] ?? 'bin'}`}`;
  // An attached message is often named by its subject, which may end like any file's name.
  const isMessage = extension === '.eml' || extension === '.msg';
  const fits = isMessage ? ownExtension === extension : ownExtension !== '' && formatWithExtension(ownExtension) !== undefined;
  return fits ? ownName : ownName + (extension ?? '');
}
