import './live-note.css';
import type { ComponentProps, ReactElement } from 'react';
import { InlineField } from './inline-field';
import { LiveText, type LiveTextProps } from './live-text';

type Props = Pick<ComponentProps<typeof InlineField>, 'label' | 'value' | 'placeholder' | 'className' | 'onCommit'> &
  Pick<LiveTextProps, 'dwellers'>;

/** A note that is edited in place, and whose dice, tables and creatures are live while it is not. */
export function LiveNote({ className = '', dwellers, ...field }: Props): ReactElement {
  return (
    <div className={`live-note ${className}`}>
      <InlineField {...field} isMultiline />
      <div className="live-note-text">
        <LiveText text={field.value} dwellers={dwellers} />
      </div>
    </div>
  );
}
