import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FromSampleView, SampleView } from '../../messages/sample';
import { PartTurner, ReadingText } from '../document/reading-text';
import { send } from './channel';

export function Marking({ mark, document, place, marked, total }: Extract<SampleView, { kind: 'marking' }>): VNode {
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => text.current!.focus(), []);
  const marking = (relevant: boolean | null): FromSampleView => ({ type: 'mark', mark: { id: mark.id, relevant } });
  const actions: { key: string; label: string; message: FromSampleView; isOn?: boolean }[] = [
    { key: 'R', label: 'Relevant', message: marking(true), isOn: mark.relevant === true },
    { key: 'N', label: 'Not relevant', message: marking(false), isOn: mark.relevant === false },
    { key: 'U', label: 'Unmark', message: marking(null) },
    { key: 'K', label: 'Previous', message: { type: 'move', by: -1 } },
    { key: 'J', label: 'Next', message: { type: 'move', by: 1 } },
    { key: 'E', label: 'Estimate', message: { type: 'estimate' } },
  ];
  const onKeyDown = ({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
    const action = actions.find((each) => each.key === key.toUpperCase());
    if (action && !(ctrlKey || metaKey || altKey || repeat)) send(action.message);
  };
  const turner = document.parts > 1 && <PartTurner {...document} turn={(part) => send({ type: 'turn', part })} />;
  return (
    <main class="marking" onKeyDown={onKeyDown}>
      <header>
        {actions.map(({ key, label, message, isOn }) => (
          <button class="tool" aria-pressed={isOn} aria-keyshortcuts={key} onClick={() => send(message)}>
            <kbd>{key}</kbd> {label}
          </button>
        ))}
        <span class="muted" role="status">{place + 1} of {total}; {marked} marked</span>
      </header>
      <div class="text" ref={text} tabIndex={0} role="document" aria-label={document.title}>
        <h1 class="reading" dir="auto">{document.title}</h1>
        {turner}
        <ReadingText blocks={document.blocks} />
        {turner}
      </div>
    </main>
  );
}
