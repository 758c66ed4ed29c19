/** These libraries are large and most text is UTF-8, so this file is bundled by itself, to be required when it is needed. */
export { detect } from 'chardet';
export { default as iconv } from 'iconv-lite';
