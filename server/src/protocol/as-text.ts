/** VS Code reads markup even in plain strings. These keep a file's name or a piece of a query as text. */

/** A notification makes a link of `[text](address)`, and the address may be a command. */
export const withoutLinks = (message: string): string => message.replaceAll('](', '] (');

/** A lens, a list to pick from and a test's name draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '\\$(');
