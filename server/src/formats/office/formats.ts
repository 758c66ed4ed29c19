import type { Clues, Format, Reader } from '../format';

const WORD = ['.docx', '.docm', '.dotx', '.dotm'];
const POWERPOINT = ['.pptx', '.pptm', '.ppsx', '.ppsm', '.potx'];
const HTML_START = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!doctype\s+html|html[\s>])/i;

/** What marks a package may lie beyond the head of the file, so a ZIP file is also taken at its extension. */
function isPackage({ binaryType = '', extension, head }: Clues, extensions: string[], mainPart: string): boolean {
  if (!head.startsWith('PK\x03\x04')) return false;
  return extensions.includes(`.${binaryType}`) || (extension !== '.zip' && (extensions.includes(extension) || head.includes(mainPart)));
}

const loadOfficeFile = async (): Promise<Reader> => (await import('./office-file')).officeFile;

export const OFFICE_FORMATS: Format[] = [
  {
    name: 'Word',
    extensions: [...WORD, '.doc', '.dot'],
    recognizes: (clues) => isPackage(clues, WORD, 'word/document.xml'),
    load: loadOfficeFile,
  },
  {
    name: 'PowerPoint',
    extensions: [...POWERPOINT, '.ppt', '.pps'],
    recognizes: (clues) => isPackage(clues, POWERPOINT, 'ppt/presentation.xml'),
    load: loadOfficeFile,
  },
  { name: 'RTF', extensions: ['.rtf'], recognizes: ({ head }) => /^\s*\{\\rtf/.test(head), load: async () => (await import('./rtf')).rtf },
  {
    name: 'HTML',
    extensions: ['.html', '.htm', '.xhtml'],
    recognizes: ({ head, extension }) => extension !== '.md' && HTML_START.test(head),
    load: async () => (await import('./html')).html,
  },
];
