import { Disposable, EventEmitter, FileChangeType, FileSystemError, FileType, Uri, workspace } from 'vscode';
import type { FileChangeEvent, FileStat, FileSystemProvider } from 'vscode';
import type { DocumentParams, Extract } from '../../../../server/src/protocol/corpus';
import { messageOf } from '../../wording';
import { EXTRACT_FOLDER, EXTRACT_SCHEME } from '../names';
import type { SearchServer } from '../search-server';

const LONGEST_TAB_NAME = 24;
/** Makes the editor read UTF-8, whatever the user's default encoding. */
const BYTE_ORDER_MARK = '\ufeff';

interface Held {
  /** Missing if the document is gone. The text then says so. */
  extract?: Extract;
  text: string;
  mtime: number;
  indexVersion?: number;
}

/** The address holds all that is needed to find the document again after a restart. */
function uriOf({ root, id, title }: Extract): Uri {
  const characters = [...(title || id).replace(/[\s\p{Cc}/\\]+/gu, ' ').trim()];
  const name = characters.length > LONGEST_TAB_NAME ? `${characters.slice(0, LONGEST_TAB_NAME).join('')}…` : characters.join('');
  return Uri.from({
    scheme: EXTRACT_SCHEME, path: `${EXTRACT_FOLDER}/${name} (text)`, query: new URLSearchParams({ root, id }).toString(),
  });
}

function documentAt(uri: Uri): DocumentParams {
  const query = new URLSearchParams(uri.query);
  const [root, id] = [query.get('root'), query.get('id')];
  if (root === null || id === null) throw FileSystemError.FileNotFound(uri);
  return { root, id };
}

function refuse(): never {
  throw FileSystemError.NoPermissions('Extracted text is read-only.');
}

/** Extracted texts as read-only files. The editor restores these after a reload, as it does not a content provider's. */
export class ExtractFiles implements FileSystemProvider, Disposable {
  private readonly held = new Map<string, Held>();
  private readonly changed = new EventEmitter<FileChangeEvent[]>();
  private readonly subscriptions: Disposable;
  private refreshing = Promise.resolve();

  readonly onDidChangeFile = this.changed.event;
  readonly createDirectory = refuse;
  readonly writeFile = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  constructor(private readonly server: SearchServer) {
    this.subscriptions = Disposable.from(
      this.changed,
      workspace.registerFileSystemProvider(EXTRACT_SCHEME, this, { isCaseSensitive: true, isReadonly: true }),
      workspace.onDidCloseTextDocument(({ uri }) => this.held.delete(uri.toString())),
      server.onDidChange(() => (this.refreshing = this.refreshing.then(() => this.refresh()))),
    );
  }

  /** Takes a text that came with a hit, so that the hit's range is in the very text that is shown. */
  add(extract: Extract): Uri {
    const uri = uriOf(extract);
    this.hold(uri, { extract, text: extract.text, indexVersion: this.server.statusAt(extract.root)?.version });
    return uri;
  }

  async extractAt(uri: Uri): Promise<Extract | undefined> {
    return (await this.heldAt(uri)).extract;
  }

  async stat(uri: Uri): Promise<FileStat> {
    const { text, mtime } = await this.heldAt(uri);
    return { type: FileType.File, ctime: 0, mtime, size: Buffer.byteLength(BYTE_ORDER_MARK + text) };
  }

  async readFile(uri: Uri): Promise<Uint8Array> {
    return Buffer.from(BYTE_ORDER_MARK + (await this.heldAt(uri)).text);
  }

  readDirectory(): [] {
    return [];
  }

  watch(): Disposable {
    return Disposable.from();
  }

  private async heldAt(uri: Uri): Promise<Held> {
    return this.held.get(uri.toString()) ?? this.fetch(uri);
  }

  private async fetch(uri: Uri): Promise<Held> {
    const document = documentAt(uri);
    const indexVersion = this.server.statusAt(document.root)?.version;
    const content = await this.server.extract(document).then(
      (extract) => ({ extract, text: extract.text }),
      (error: unknown) => ({ text: `${messageOf(error)}\n` }),
    );
    return this.hold(uri, { ...content, indexVersion });
  }

  private hold(uri: Uri, content: Omit<Held, 'mtime'>): Held {
    const before = this.held.get(uri.toString());
    const isSame = before?.text === content.text;
    const held = { ...content, mtime: isSame ? before.mtime : Math.max(Date.now(), (before?.mtime ?? 0) + 1) };
    this.held.set(uri.toString(), held);
    if (before && !isSame) this.changed.fire([{ type: FileChangeType.Changed, uri }]);
    return held;
  }

  /** An unfinished index may only seem to have lost a document, so it changes nothing. */
  private async refresh(): Promise<void> {
    for (const [address, { indexVersion }] of this.held) {
      const uri = Uri.parse(address);
      const status = this.server.statusAt(documentAt(uri).root);
      if (status?.state === 'ready' && status.version !== indexVersion) await this.fetch(uri);
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
