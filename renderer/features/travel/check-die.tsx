import type { Roll } from '@shared/base/dice/roll';
import { readTypedDice } from '@shared/base/dice/typed-dice';
import type { Command } from '@shared/play/campaign/commands';
import type { ReactElement } from 'react';
import { InlineField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

interface Props {
  label: string;
  /** Where it was rolled, or what for. */
  subject: string;
  check: { roll: Roll; chance: number };
  correction(shown: number): Command;
}

/** The die of an encounter check, which can be typed over. */
export function CheckDie({ label, subject, check: { roll, chance }, correction }: Props): ReactElement {
  const override = (text: string): string | null => {
    const read = readTypedDice(roll.dice, text);
    return 'problem' in read ? read.problem : attempt(correction(read.shown));
  };
  return (
    <span
      className="watch-die"
      data-is-met={roll.total <= chance}
      data-is-typed={roll.isTyped}
      title={`${subject}: ${chance} or less on ${roll.dice}`}
    >
      <InlineField className="is-number" label={label} value={String(roll.total)} onCommit={override} />
    </span>
  );
}
