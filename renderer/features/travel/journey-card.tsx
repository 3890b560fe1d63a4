import type { Campaign } from '@shared/campaign/campaign';
import { namedHex, partyMap } from '@shared/map/ground';
import { hexAtLabel, labelAtScale } from '@shared/map/hex-map';
import { tenths } from '@shared/text/wording';
import { dawnOf } from '@shared/travel/calendar';
import type { Itinerary } from '@shared/travel/itinerary';
import { partyPace } from '@shared/travel/pace';
import { Footprints, Swords, Tent, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';
import { show } from '../../store/view-store';

function destinationText(campaign: Campaign): string {
  const last = campaign.party.journey?.hexes.at(-1);
  return last ? namedHex(partyMap(campaign), last, campaign.settings.scale) : '';
}

function chooseDestination(campaign: Campaign, text: string): string | null {
  if (text.trim() === '') return attempt({ type: 'halt' });
  const map = partyMap(campaign);
  const { scale } = campaign.settings;
  const hex = hexAtLabel(map, text, scale);
  if (hex) return attempt({ type: 'set-destination', hex, scale });
  const place = Object.values(map.places).find(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()));
  if (!place) return `That is neither a hex number, like ${labelAtScale(map, { q: 3, r: 2 }, scale)}, nor a place.`;
  return attempt({ type: 'set-destination', hex: place.hex, scale: 'local' });
}

function Figures({ itinerary, rations }: { itinerary: Itinerary; rations: number }): ReactElement {
  return (
    <dl className="journey-figures" data-testid="itinerary">
      <div>
        <dt>miles</dt>
        <dd>{tenths(itinerary.miles)}</dd>
      </div>
      <div>
        <dt>days</dt>
        <dd>{Number.isFinite(itinerary.days) ? tenths(itinerary.days) : '–'}</dd>
      </div>
      <div className={itinerary.rations > rations ? 'problem-text' : undefined}>
        <dt>rations</dt>
        <dd>{itinerary.rations}</dd>
      </div>
    </dl>
  );
}

export function JourneyCard({
  campaign,
  itinerary,
}: {
  campaign: Campaign;
  itinerary: Itinerary | null;
}): ReactElement {
  const { party, today } = campaign;
  const pace = partyPace(campaign);
  const isDawn = campaign.minute <= dawnOf(today.day);
  const dayLabel = itinerary ? 'March a day' : 'Rest a day';
  const paused = Object.values(campaign.fights).findLast(({ state, isPrepared }) => !state.outcome && !isPrepared);

  const day: UiAction = {
    id: 'travel-day',
    label: isDawn ? dayLabel : 'Go on with the day',
    icon: itinerary ? Footprints : Tent,
    keys: ['Space'],
    does: { type: 'travel', until: 'dawn' },
  };
  const others: UiAction[] = [
    { id: 'travel-watch', label: 'One watch', keys: ['w'], does: { type: 'travel', until: 'watch' } },
    {
      id: 'travel-on',
      label: 'Until something happens',
      keys: ['g'],
      blockedBy: itinerary ? null : 'Choose a destination first.',
      does: { type: 'travel', until: 'event' },
    },
  ];
  const halt: UiAction = { id: 'halt', label: 'Halt', icon: X, keys: ['h'], does: { type: 'halt' } };
  const meet: UiAction = {
    id: 'roll-encounter',
    label: 'Encounter now',
    keys: ['e'],
    does: { type: 'roll-encounter' },
  };
  useActions('Travel', [day, ...others, halt, meet]);

  return (
    <section className="stack journey" aria-label="Journey">
      {paused && (
        <ActionButton
          action={{
            id: 'resume',
            label: `Back to the ${paused.chase ? 'chase' : 'fight'}`,
            icon: Swords,
            does: () => show({ screen: 'fight', fightId: paused.id }),
          }}
        />
      )}
      <div className="row">
        <h3>To</h3>
        <InlineField
          className="grows"
          label="Destination"
          placeholder="Click the map, or type a hex or place"
          value={destinationText(campaign)}
          onCommit={(text) => chooseDestination(campaign, text)}
        />
        {itinerary && <ActionButton action={halt} look="icon" />}
      </div>
      {itinerary && <Figures itinerary={itinerary} rations={party.rations} />}
      <ActionButton action={day} look="primary" />
      <div className="row journey-buttons">
        {others.map((action) => (
          <ActionButton key={action.id} action={action} />
        ))}
      </div>
      <div className="row">
        <span className="grows">
          <Checkbox
            label="Encounter checks"
            isChecked={party.checksEncounters}
            onChange={(areOn) => run({ type: 'switch-checks', areOn })}
          />
        </span>
        <ActionButton action={meet} look="quiet" />
      </div>
      <small>
        Pace MV {pace.movement}
        {pace.setBy && `, set by ${pace.setBy}`}: {pace.pointsADay} points a day.
      </small>
    </section>
  );
}
