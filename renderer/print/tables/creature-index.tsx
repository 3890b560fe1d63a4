import { capitalised } from '@shared/base/text/wording';
import type { PaperTables } from '@shared/views/print/tables-sheet';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import type { Block } from '../layout/many-pages';
import { passagesOf } from '../layout/passages';

function creatureRows({ creature, figures, text: all }: PaperTables['creatures'][number]): ReactElement[] {
  const [words, ...more] = passagesOf(all);
  return [
    <div key="head" className="creature">
      <h3>
        <span>{capitalised(creature.name)}</span>{' '}
        <small>
          Size {creature.size} · {creature.experience.toLocaleString('en')} XP
        </small>
      </h3>
      <p className="creature-figures">
        {figures.map(({ label, text }) => (
          <span key={label}>
            {label} <b>{text}</b>{' '}
          </span>
        ))}
      </p>
      <p>{words?.text}</p>
    </div>,
    ...keyed(more).map(([key, { text }]) => <p key={key}>{text}</p>),
  ];
}

export function creatureIndex(creatures: PaperTables['creatures']): Block[] {
  if (!creatures[0]) return [];
  const heading = (
    <div key="heading">
      <h2>Creatures</h2>
      <p className="table-remarks">Saves: {creatures[0].saveNames.join(', ')}.</p>
    </div>
  );
  const rows = [heading, ...creatures.flatMap(creatureRows)];
  return [{ title: 'Creatures', className: 'creature-index', mayBreak: true, rows }];
}
