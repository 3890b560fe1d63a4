import { sumOf } from '@shared/base/dice/modifier';
import { readTypedDice } from '@shared/base/dice/typed-dice';
import type { Campaign } from '@shared/model/campaign/campaign';
import { WEATHERS } from '@shared/model/travel/weather';
import { type ShownWatch, shownWatches } from '@shared/views/travel/today';
import type { ReactElement } from 'react';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { Die, Explained } from '../../components/working';
import { attempt } from '../../store/campaign-store';

function WatchResult({ watch, time, made, odds }: ShownWatch): ReactElement {
  if (made?.roll) {
    const { roll, chance, terrainName } = made;
    const override = (text: string): string | null => {
      const read = readTypedDice(roll.dice, text);
      return 'problem' in read ? read.problem : attempt({ type: 'override-check', watch, shown: read.shown });
    };
    return (
      <span
        className="watch-die"
        data-is-met={roll.total <= chance}
        data-is-typed={roll.isTyped}
        title={`${terrainName}: ${chance} or less on ${roll.dice}`}
      >
        <InlineField className="is-number" label={`Check at ${time}`} value={String(roll.total)} onCommit={override} />
      </span>
    );
  }
  return <small title={odds ? 'The chance of an encounter on this ground' : 'No check'}>{odds ?? '–'}</small>;
}

/** The day's other dice, and yesterday's checks until today has some of its own. */
function OtherRolls({ campaign: { today, party } }: { campaign: Campaign }): ReactElement | null {
  const { weatherRoll } = today;
  const { navigation, yesterdaysChecks, checks } = party.today;
  const earlier =
    checks.length === 0 ? yesterdaysChecks.flatMap(({ roll, chance }) => (roll ? { roll, chance } : [])) : [];
  if (!weatherRoll && !navigation && earlier.length === 0) return null;
  return (
    <small className="other-rolls" data-testid="other-rolls">
      {weatherRoll && (
        <span>
          {WEATHERS[today.weatherId].name} <Die roll={weatherRoll} />
        </span>
      )}
      {navigation && (
        <span>
          Lost on <Explained label="Lost on" parts={navigation.parts} /> or less{' '}
          <Die roll={navigation.roll} isMarked={navigation.roll.total <= sumOf(navigation.parts)} />
        </span>
      )}
      {earlier.length > 0 && (
        <span>
          Yesterday
          {keyed(earlier).map(([key, { roll, chance }]) => (
            <Die key={key} roll={roll} isMarked={roll.total <= chance} />
          ))}
        </span>
      )}
    </small>
  );
}

/** The day's six encounter checks: the dice of those made, which can be typed over, and the chances of those to come. */
export function WatchStrip({ campaign }: { campaign: Campaign }): ReactElement {
  return (
    <div>
      <ol className="watch-strip" aria-label="Encounter checks by watch">
        {shownWatches(campaign).map((shown) => (
          <li
            key={shown.watch}
            aria-current={shown.watch === campaign.today.watch ? 'time' : undefined}
            data-is-night={shown.isNight}
          >
            <span>{shown.time}</span>
            <WatchResult {...shown} />
          </li>
        ))}
      </ol>
      <OtherRolls campaign={campaign} />
    </div>
  );
}
