import type { Member } from '@shared/combat/fight';
import { minus } from '@shared/text/wording';
import type { ReactElement } from 'react';
import { Boxes } from '../layout/boxes';
import { hitPointsABox, type Level } from './levels';

interface Props {
  member: Member;
  level: Level;
  isNumbered?: boolean;
}

export function HitPointTrack({ member: { number, hitPoints, maxHitPoints }, level, isNumbered }: Props): ReactElement {
  const size = hitPointsABox(maxHitPoints, level);
  const count = Math.ceil(maxHitPoints / size);
  return (
    <span className="hit-point-track">
      {isNumbered && <i>{number}</i>}
      <b>{minus(hitPoints)}</b>
      {isNumbered && level.mostBoxes === 0 ? (
        <span className="blank" />
      ) : (
        <>
          <Boxes
            count={count}
            crossed={count - Math.ceil(Math.max(0, hitPoints) / size)}
            perRow={level.mostBoxes > 10 ? 20 : 10}
          />
          {size > 1 && <span>×{size}</span>}
        </>
      )}
    </span>
  );
}
