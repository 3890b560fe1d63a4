import { type Modifier, type Roll, sumOf } from '@shared/base/dice/roll';
import { minus, signed } from '@shared/base/text/wording';
import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { keyed } from './keyed';

/** What the dice came to. A roll typed from real dice has a heavier edge. */
export function Die({ roll, isMarked = false }: { roll: Roll; isMarked?: boolean }): ReactElement {
  return (
    <span
      className="die"
      data-is-typed={roll.isTyped}
      data-is-marked={isMarked}
      title={
        roll.verdict
          ? `Ruled as ${roll.verdict}`
          : `${roll.dice}, ${roll.isTyped ? 'typed from real dice' : 'rolled by the app'}`
      }
    >
      {roll.verdict ? { made: '✓', failed: '×' }[roll.verdict] : minus(roll.total)}
    </span>
  );
}

interface Props {
  /** What the sum is called. */
  label: string;
  parts: readonly Modifier[];
  /** Other totals, which stand in for the sum in particular cases. */
  cases?: readonly Modifier[];
}

/** A calculation, line by line. The total shown is the sum of the lines shown. */
export function Working({ label, parts, cases = [] }: Props): ReactElement {
  return (
    <table className="working">
      <tbody>
        {keyed(parts).map(([key, part], index) => (
          <tr key={key}>
            <td>{part.label}</td>
            <td>{index === 0 ? minus(part.value) : signed(part.value)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{label}</th>
          <td>{minus(sumOf(parts))}</td>
        </tr>
        {cases.map((each) => (
          <tr key={each.label}>
            <td>{each.label}</td>
            <td>{minus(each.value)}</td>
          </tr>
        ))}
      </tfoot>
    </table>
  );
}

/** A number that opens to show its working. */
export function Explained({ label, parts, cases, children }: Props & { children?: ReactNode }): ReactElement {
  const total = minus(sumOf(parts));
  return (
    <DialogTrigger>
      <Button
        className="explained"
        aria-label={`${[{ label, value: sumOf(parts) }, ...(cases ?? [])].map((each) => `${each.label} ${minus(each.value)}`).join(', ')}: show the working`}
      >
        {children ?? total}
      </Button>
      <Popover className="floats popover">
        <Dialog aria-label={label}>
          <Working label={label} parts={parts} cases={cases} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
