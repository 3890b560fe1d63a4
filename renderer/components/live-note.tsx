import './live-note.css';
import type { ComponentProps, ReactElement } from 'react';
import { InlineField } from './inline-field';
import { LiveText, type LiveTextProps } from './live-text';

type Props = Pick<ComponentProps<typeof InlineField>, 'label' | 'value' | 'placeholder' | 'className' | 'onCommit'> &
  Pick<LiveTextProps, 'dwellers'> & {
    /** Enter then keeps it. */ isOneLine?: boolean;
  };

/** A note that is edited in place, and whose dice and links are live while it is not. */
export function LiveNote({ className = '', dwellers, isOneLine, ...field }: Props): ReactElement {
  return (
    <div className={`live-note ${className}`} data-takes-links>
      <InlineField {...field} isMultiline={!isOneLine} />
      <div className="live-note-text">
        <LiveText text={field.value} dwellers={dwellers} />
      </div>
    </div>
  );
}
