import { h, type VNode } from 'preact';
import { type Block, elementOf, hasContent } from '../../../../server/src/protocol/paper';
import type { FromReportView } from '../../messages/report';
import { send } from './channel';

export function Blocks({ blocks }: { blocks: Block[] }): VNode {
  return (
    <>
      {blocks
        .filter(hasContent)
        .map((block) => elementOf<VNode>(block, (tag, attributes, ...children) => h(tag, attributes, children) as VNode))}
    </>
  );
}

export function Action({ label, message, isMain }: { label: string; message: FromReportView; isMain?: boolean }): VNode {
  return (
    <button type="button" class={isMain ? 'action' : 'action secondary'} onClick={() => send(message)}>
      {label}
    </button>
  );
}
