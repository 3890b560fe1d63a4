import type { Campaign } from '@shared/campaign/campaign';
import { governingHex, terrainAt } from '@shared/map/ground';
import { isNight, timeText, WATCHES_A_DAY } from '@shared/travel/calendar';
import { TRAVEL_RULES } from '@shared/travel/travel-rules';
import { checkMinute } from '@shared/travel/watch';
import type { ReactElement } from 'react';
import { Die } from '../../components/die';

function WatchResult({ campaign, watch }: { campaign: Campaign; watch: number }): ReactElement {
  const { today, party, settings } = campaign;
  const made = today.checks[watch];
  if (made?.roll) return <Die roll={made.roll} isMarked={made.roll.total <= made.chance} />;
  const terrain = terrainAt(campaign, governingHex(party.position));
  const due = !made && party.checksEncounters && TRAVEL_RULES[settings.travelRulesId].checkIn(terrain, watch);
  if (!due) return <small title="No check">–</small>;
  return (
    <small title={`The chance of an encounter in ${terrain.name.toLowerCase()}`}>
      {due.chance} in {due.dice.slice(1)}
    </small>
  );
}

/** The day's six encounter checks: the dice of those made, and the chances of those to come. */
export function WatchStrip({ campaign }: { campaign: Campaign }): ReactElement {
  const { day, watch: current } = campaign.today;
  const watches = Array.from({ length: WATCHES_A_DAY }, (_, watch) => watch);
  return (
    <ol className="watch-strip" aria-label="Encounter checks by watch">
      {watches.map((watch) => (
        <li
          key={watch}
          aria-current={watch === current ? 'time' : undefined}
          data-is-night={isNight(checkMinute(day, watch))}
        >
          <span>{timeText(checkMinute(day, watch))}</span>
          <WatchResult campaign={campaign} watch={watch} />
        </li>
      ))}
    </ol>
  );
}
