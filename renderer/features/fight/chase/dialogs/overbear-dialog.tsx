import { shownOverbearing } from '@shared/views/chase/attacks';
import { type ReactElement, useState } from 'react';
import { Captioned, CaptionedSelect, Checkbox, recordsToOptions } from '../../../../components/choice-controls';
import { FormDialog } from '../../../../components/desk-dialog';
import { attempt } from '../../../../store/campaign-store';
import type { DialogProps } from '../followed';
import { focusSubmit } from './focus-submit';
import { Needed } from './needed';

export function OverbearDialog({ followed, onClose }: DialogProps): ReactElement {
  const { fightId } = followed;
  const [actorId, setActorId] = useState<string>();
  const [targetId, setTargetId] = useState<string>();
  const [isOverruled, setIsOverruled] = useState(false);
  const { pursuers, quarry, actor, target, needs, obstacle } = shownOverbearing(followed, actorId, targetId);
  function overbear(): string | null {
    if (!actor || !target) return 'Nobody is left on one side.';
    return attempt({ type: 'overbear-in-chase', fightId, combatantId: actor.id, targetId: target.id, isOverruled });
  }

  return (
    <FormDialog label="Overbear" submitLabel="Overbear" onSubmit={overbear} onClose={onClose}>
      <div className="row fields" ref={focusSubmit}>
        <CaptionedSelect
          caption="Who"
          label="Who overbears"
          value={actor?.id ?? null}
          options={recordsToOptions(pursuers)}
          onChange={setActorId}
        />
        <CaptionedSelect
          caption="Whom"
          label="Target"
          value={target?.id ?? null}
          options={recordsToOptions(quarry)}
          onChange={setTargetId}
        />
        <Captioned caption="Needs">
          <span className="beside-fields">
            <Needed needs={needs} />
          </span>
        </Captioned>
      </div>
      <small>The defender strikes first. On a hit it saves against paralysation, or is down and cannot run on.</small>
      {actor && obstacle && (
        <Checkbox
          label={`Allow it, though ${actor.name} ${obstacle}`}
          isChecked={isOverruled}
          onChange={setIsOverruled}
        />
      )}
    </FormDialog>
  );
}
