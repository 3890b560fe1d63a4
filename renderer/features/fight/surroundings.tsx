import { typedNumber } from '@shared/base/text/typed-number';
import { abreastText } from '@shared/views/combat/tracker';
import type { ReactElement } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import type { Tracked } from './tracked';

/** The width and the light of a fight in a site, which change as it spills into a room or a torch is dropped. */
export function Surroundings({ tracked }: { tracked: Tracked }): ReactElement | null {
  const { inside, outcome } = tracked.fight;
  if (!inside || outcome) return null;
  const change = (changes: Partial<typeof inside>): string | null =>
    attempt({ type: 'set-surroundings', fightId: tracked.fightId, inside: { ...inside, ...changes } });
  return (
    <small className="row battle-surroundings">
      <InlineField
        className="is-number"
        label="Width in feet"
        placeholder="Any"
        value={String(inside.widthFeet ?? '')}
        onCommit={(text) => change({ widthFeet: text.trim() ? typedNumber(text) : undefined })}
      />
      feet wide: {abreastText(tracked)}
      <Checkbox label="Dark" isChecked={inside.isDark} onChange={(isDark) => change({ isDark })} />
    </small>
  );
}
