import { posix } from 'node:path';
import { CHUNK_SIZE, endOfWholeCharacters, Source, type Surroundings } from './source';

interface Options {
  /** The message's id, where one file holds many. */
  parentId?: string;
  /** What follows the parent's id in the member's own, where its path is not unique there. */
  key?: string;
  isAttachment?: boolean;
  /** Gives the files beside it, by their path from the root of its archive. */
  claim?: Surroundings['claim'];
}

/** An attachment, or a file in an archive. */
export class Member extends Source {
  override readonly isAttachment: boolean;
  /** How many archives and messages it is inside. */
  readonly depth: number;

  /** `content` may be a function, which is called when the bytes are first needed. */
  constructor(
    override readonly parent: Source,
    readonly pathInParent: string,
    private content: Buffer | (() => Buffer),
    { parentId = parent.path, key = pathInParent, isAttachment = parent.isAttachment, claim = () => undefined }: Options = {},
  ) {
    const { surroundings } = parent;
    super(`${parentId}!${key}`, {
      columns: () => surroundings.columns(), keepAlive: () => surroundings.keepAlive(), has: () => false, claim,
    });
    this.isAttachment = isAttachment;
    this.depth = parent instanceof Member ? parent.depth + 1 : 1;
  }

  get size(): number {
    return this.bytes().length;
  }

  protected override get fileName(): string {
    return posix.basename(this.pathInParent);
  }

  override bytes(): Buffer {
    if (typeof this.content === 'function') this.content = this.content();
    return this.content;
  }

  *chunks(): Generator<Buffer> {
    for (let rest = this.bytes(); rest.length > 0; ) {
      const end = rest.length > CHUNK_SIZE ? endOfWholeCharacters(rest.subarray(0, CHUNK_SIZE)) : rest.length;
      yield rest.subarray(0, end);
      rest = rest.subarray(end);
    }
  }
}
