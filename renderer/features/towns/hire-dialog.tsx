import { sumOf } from '@shared/base/dice/roll';
import { typedNumber } from '@shared/base/text/typed-number';
import { signed } from '@shared/base/text/wording';
import { ASKED_BY_HIRING } from '@shared/play/retainers/commands';
import { classesToRoll } from '@shared/views/party/roster';
import { shownHiring, USUAL_OFFER } from '@shared/views/towns/retainers';
import { type ReactElement, useEffect, useState } from 'react';
import { ActionButton } from '../../components/action-button';
import { CaptionedSelect } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { FormField, Problem } from '../../components/form';
import { CaptionedNumber } from '../../components/inline-field';
import { Explained } from '../../components/working';
import { attempt, useCampaign, useOpen } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { recruits } from '../party/recruits';

const [ANY_CLASS, NO_CLASS] = ['*', '-'];
const OFFERS = ['Insulting', 'Poor', 'Fair', 'Good', 'Lavish'].map((name, index) => ({
  id: String(index - 2),
  label: index === 2 ? name : `${name}, ${signed(index - 2)}`,
}));

export function HireDialog(): ReactElement | null {
  const campaign = useCampaign();
  const [name, setName] = useState('');
  const [careerId, setCareerId] = useState(ANY_CLASS);
  const [employerId, setEmployerId] = useState<string | null>(null);
  const [wage, setWage] = useState(String(USUAL_OFFER.goldADay));
  const [share, setShare] = useState(String(USUAL_OFFER.share));
  const [offer, setOffer] = useState('0');
  const [problem, setProblem] = useState<string | null>(null);
  const { place, options, employer } = shownHiring(campaign, employerId, Number(offer));

  const latest = useView(({ rolls }) => rolls[0]);
  const [atFirst] = useState({ roll: latest, members: campaign.party.memberIds });
  const refusal = latest !== atFirst.roll && latest?.askedBy === ASKED_BY_HIRING ? latest : null;
  // Real dice answer later, so it is the roster that says when somebody has been hired.
  const hiredId = campaign.party.memberIds.find((id) => !atFirst.members.includes(id));
  useEffect(() => {
    if (hiredId) show({ dialog: null, characterId: hiredId });
  }, [hiredId]);
  if (useOpen(({ session }) => Boolean(session.prompt))) return null;

  function hire(isOverruled: boolean): null {
    const adventurer = { recruits, ...(careerId !== ANY_CLASS && { careerId }) };
    const terms = { goldADay: typedNumber(wage), share: typedNumber(share), offer: Number(offer), isOverruled };
    const who = { name: name.trim(), employerId: employer?.id, ...(careerId !== NO_CLASS && { adventurer }) };
    setProblem(attempt({ type: 'hire-retainer', ...who, ...terms }));
    return null;
  }

  return (
    <FormDialog
      label={place ? `Hire at ${place.name}` : 'Hire a retainer'}
      submitLabel="Make the offer"
      staysOpen
      onSubmit={() => hire(false)}
      onClose={() => show({ dialog: null })}
    >
      <div className="row fields">
        <FormField label="Name" hasFocusAtFirst value={name} onChange={setName} />
        <CaptionedSelect
          label="Class"
          value={careerId}
          options={[
            { id: ANY_CLASS, label: 'Any class' },
            { id: NO_CLASS, label: 'Normal human' },
            ...classesToRoll(campaign),
          ]}
          onChange={(id) => setCareerId(id)}
        />
        {employer && (
          <CaptionedSelect
            label="Employer"
            value={employer.id}
            options={options}
            onChange={(id) => setEmployerId(id)}
          />
        )}
      </div>
      <div className="row fields">
        <FormField label="gp a day" width={76} value={wage} onChange={setWage} />
        <FormField label="Share" width={76} value={share} onChange={setShare} />
        <CaptionedSelect label="The offer is" value={offer} options={OFFERS} onChange={(id) => setOffer(id)} />
        {place?.illWill ? (
          <CaptionedNumber
            label="Ill will here"
            value={place.illWill}
            onCommit={(illWill) =>
              attempt({ type: 'edit-place', mapId: campaign.party.mapId, placeId: place.id, changes: { illWill } })
            }
          />
        ) : null}
      </div>
      {employer && (
        <p>
          They accept on 9 or more, on 2d6{' '}
          {employer.modifiers.length > 0 && (
            <Explained label="Reaction modifier" parts={employer.modifiers}>
              {signed(sumOf(employer.modifiers))}
            </Explained>
          )}
          <br />
          <small className={employer.isFull ? 'problem-text' : undefined}>{employer.standing}</small>
        </p>
      )}
      <div className={refusal ? 'row stop-note' : 'row'}>
        {refusal && (
          <p className="grows" role="status">
            <strong>{refusal.text}:</strong> {refusal.source}.
          </p>
        )}
        <ActionButton action={{ label: refusal ? 'Hire anyway' : 'Hire without a roll', does: () => hire(true) }} />
      </div>
      <Problem text={problem} />
    </FormDialog>
  );
}
