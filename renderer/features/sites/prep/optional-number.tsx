import { typedNumber } from '@shared/base/text/typed-number';
import type { ReactElement } from 'react';
import { InlineField } from '../../../components/inline-field';

interface Props {
  label: string;
  value: number | undefined;
  /** What holds while the field is empty. */
  usual: number | string;
  onCommit(value: number | null): string | null;
}

export function OptionalNumber({ label, value, usual, onCommit }: Props): ReactElement {
  return (
    <InlineField
      className="is-number"
      label={label}
      value={String(value ?? '')}
      placeholder={String(usual)}
      onCommit={(text) => onCommit(text.trim() === '' ? null : typedNumber(text))}
    />
  );
}
