import type { ReactElement, ReactNode } from 'react';
import { keyed } from '../../components/keyed';
import { Boxes } from '../layout/boxes';
import type { Entry, FittedList } from './levels';

const MOST_SPARE_LINES = 30;

/** Each is a line to write on, with its label under it. */
export function Fields({ fields }: { fields: [label: string, value: ReactNode, share?: number][] }): ReactElement {
  return (
    <div className="write-in-fields">
      {fields.map(([label, value, share = 1]) => (
        <p key={label} style={{ flex: share }}>
          <span>{value}</span> <small>{label}</small>
        </p>
      ))}
    </div>
  );
}

function TickBox({ box }: Pick<Entry, 'box'>): ReactElement | null {
  return box ? <Boxes count={1} crossed={box === 'crossed' ? 1 : 0} /> : null;
}

export function List({ list: { shown, isRunOn, leftOut } }: { list: FittedList }): ReactElement {
  if (isRunOn) {
    return (
      <p className="run-on">
        {keyed(shown).map(([index, { name, box }]) => (
          <span key={index} data-has-box={Boolean(box)}>
            <TickBox box={box} />
            {name}
            {!box && index < shown.length - 1 ? '; ' : ' '}
          </span>
        ))}
        {leftOut > 0 && <i>and {leftOut} more</i>}
      </p>
    );
  }
  return (
    <>
      {keyed(shown).map(([index, { name, figure, box, note }]) => (
        <p key={index} className="ruled">
          <TickBox box={box} />
          <span>
            {name}
            {note && <small>{note}</small>}
          </span>{' '}
          {figure}
        </p>
      ))}
    </>
  );
}

interface Props {
  title: string;
  /** Heads the figures at the ends of the lines. */
  unit?: string | false;
  hasBoxes?: boolean;
  /** It is as tall as its contents and this many empty lines. Without this it fills its column. */
  spareLines?: number;
  children: ReactNode;
}

export function Panel({ title, unit, hasBoxes, spareLines, children }: Props): ReactElement {
  const lines = Array.from({ length: spareLines ?? MOST_SPARE_LINES }, (_, line) => line).map((line) => (
    <p key={line} className="ruled">
      {hasBoxes && <TickBox box="empty" />}
    </p>
  ));
  return (
    <section className="character-panel" data-fills={spareLines === undefined}>
      <h2>
        {title} <small>{unit}</small>
      </h2>
      {children}
      {spareLines === undefined ? <div className="spare-lines">{lines}</div> : lines}
    </section>
  );
}
