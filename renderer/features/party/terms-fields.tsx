import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character, Hire } from '@shared/model/party/character';
import { shownTerms } from '@shared/views/towns/retainers';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { CaptionedSelect } from '../../components/choice-controls';
import { CaptionedNumber } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

export function TermsFields({ campaign, retainer }: { campaign: Campaign; retainer: Character }): ReactElement {
  const terms = shownTerms(campaign, retainer);
  const characterId = retainer.id;
  const change = (changes: Partial<Hire>): string | null => attempt({ type: 'set-terms', characterId, changes });
  const check: UiAction = {
    id: 'check-loyalty',
    label: 'Check loyalty',
    icon: Dices,
    keys: ['y'],
    does: { type: 'check-loyalty', characterId },
  };
  useActions('Party', [check]);
  return (
    <section className="row fields" aria-label="Terms">
      {terms.employerId && (
        <CaptionedSelect
          label="Employer"
          value={terms.employerId}
          options={terms.employers}
          onChange={(employerId) => change({ employerId })}
        />
      )}
      <CaptionedNumber
        label="Wage in gold a day"
        caption="gp a day"
        value={terms.goldADay}
        onCommit={(goldADay) => change({ goldADay })}
      />
      <CaptionedNumber
        label="Gold owed in wages"
        caption="gp owed"
        value={terms.goldOwed}
        takesChanges
        onCommit={(goldOwed) => change({ goldOwed })}
      />
      <CaptionedNumber label="Share" value={terms.share} onCommit={(share) => change({ share })} />
      <CaptionedNumber label="Loyalty" value={terms.loyalty} takesChanges onCommit={(loyalty) => change({ loyalty })} />
      <ActionButton action={check} />
      {terms.morale !== undefined && <small className="beside-fields">Morale {terms.morale} in a fight</small>}
    </section>
  );
}
