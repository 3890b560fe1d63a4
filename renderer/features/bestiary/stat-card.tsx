import { orRefusal } from '@shared/base/refusal';
import { typedNumber } from '@shared/base/text/typed-number';
import { type Creature, hitDiceText, readHitDice } from '@shared/model/bestiary/creature';
import { HOW_TO_WRITE_SAVES, readSavesAs, savesAsText } from '@shared/model/bestiary/saves-as';
import { oddsText, readOdds, SURPRISE_SETTINGS, type SurpriseRole } from '@shared/model/bestiary/surprise';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type BookFigure, bookFigures } from '@shared/views/bestiary/book-figures';
import { shownExperience } from '@shared/views/bestiary/creatures';
import type { ReactElement } from 'react';
import { namesToOptions, Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import {
  ACTIVITY_NAMES,
  ARMOUR_BASE_NAMES,
  ARMOUR_TYPE_NAMES,
  FREQUENCY_NAMES,
  INTELLIGENCE_NAMES,
  SIZE_NAMES,
} from './creature-words';
import { editCreature } from './edit-creature';

const HIT_POINT_USES = { fixed: 'these', rolled: 'a roll' };

const isBlank = (text: string): boolean => /^\s*[–-]?\s*$/.test(text);

function typed(
  label: string,
  value: string | number | undefined,
  onCommit: (text: string) => string | null,
): ReactElement {
  return (
    <div key={label}>
      <dt className="caption">{label}</dt>
      <dd>
        <InlineField
          className="is-quiet"
          label={label}
          value={String(value ?? '')}
          placeholder="–"
          onCommit={onCommit}
        />
      </dd>
    </div>
  );
}

function chosen<Id extends string>(
  label: string,
  value: Id,
  names: Record<Id, string>,
  onChange: (id: Id) => string | null,
): ReactElement {
  return (
    <div>
      <dt className="caption">{label}</dt>
      <dd>
        <Select className="is-quiet" label={label} value={value} options={namesToOptions(names)} onChange={onChange} />
      </dd>
    </div>
  );
}

/** The creature's own figures, as a monster book lists them. */
export function StatCard({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  const edit = editCreature.bind(null, creature);
  const experience = shownExperience(campaign, creature);

  function setHitDice(text: string): string | null {
    const hitDice = readHitDice(text);
    return hitDice ? edit({ hitDice }) : 'Write hit dice like 3, 3+1, 1-1 or 1/2, up to 100.';
  }

  const { hitPoints } = creature;
  function setHitPoints(text: string): string | null {
    return edit({
      hitPoints: isBlank(text) ? null : { points: typedNumber(text), isFixed: hitPoints?.isFixed ?? true },
    });
  }

  function setSaves(text: string): string | null {
    const savesAs = readSavesAs(text);
    return savesAs || isBlank(text) ? edit({ savesAs }) : HOW_TO_WRITE_SAVES;
  }

  const { armourClass, hasArmourType, asksArmourBase, rates, morale } = bookFigures(campaign, creature);
  function figure({ label, text, changes }: BookFigure): ReactElement {
    return typed(label, text, (typedText) => {
      const changed = orRefusal(() => changes(typedText));
      return typeof changed === 'string' ? changed : edit(changed);
    });
  }

  const { surprise = {} } = creature;
  function typedOdds(label: string, role: SurpriseRole): ReactElement {
    const own = surprise[role];
    return typed(label, own && oddsText(own), (text) => {
      const odds = isBlank(text) ? undefined : readOdds(text);
      return odds === null ? 'Write odds like 4 in 6, or never.' : edit({ surprise: { ...surprise, [role]: odds } });
    });
  }

  return (
    <aside className="stat-card" aria-label="Statistics">
      <dl>
        {typed('Hit dice', hitDiceText(creature.hitDice), setHitDice)}
        {typed('Hit points', hitPoints?.points, setHitPoints)}
        {hitPoints &&
          chosen('Fights with', hitPoints.isFixed ? 'fixed' : 'rolled', HIT_POINT_USES, (use) =>
            edit({ hitPoints: { ...hitPoints, isFixed: use === 'fixed' } }),
          )}
        {typed('Saves as', creature.savesAs && savesAsText(creature.savesAs), setSaves)}
      </dl>
      <dl>
        {figure(armourClass)}
        {hasArmourType &&
          chosen('Armour type', creature.armourType, ARMOUR_TYPE_NAMES, (armourType) => edit({ armourType }))}
        {asksArmourBase &&
          chosen('Unarmoured is', `${creature.armourBase}`, ARMOUR_BASE_NAMES, (base) =>
            edit({ armourBase: base === '9' ? 9 : 10 }),
          )}
      </dl>
      <dl>{rates.map(figure)}</dl>
      <dl>
        {chosen('Size', creature.size, SIZE_NAMES, (size) => edit({ size }))}
        {chosen('Intelligence', creature.intelligence, INTELLIGENCE_NAMES, (intelligence) => edit({ intelligence }))}
        {figure(morale)}
        {typed('Experience', experience.worth, (text) => edit(experience.changesFor(text)))}
      </dl>
      <dl>
        {typedOdds('Surprises', 'surprises')}
        {typedOdds('Is surprised', 'isSurprised')}
        {(surprise.surprises || surprise.isSurprised) &&
          chosen('These hold', surprise.only ?? 'always', { always: 'always', ...SURPRISE_SETTINGS }, (only) =>
            edit({ surprise: { ...surprise, only: only === 'always' ? undefined : only } }),
          )}
      </dl>
      <dl>
        {chosen('Frequency', creature.frequency, FREQUENCY_NAMES, (frequency) => edit({ frequency }))}
        {chosen('Abroad', creature.activity, ACTIVITY_NAMES, (activity) => edit({ activity }))}
        {typed('Appearing', creature.numberAppearing, (text) => edit({ numberAppearing: text.trim() }))}
        {typed('Plural', creature.plural, (plural) => edit({ plural }))}
      </dl>
    </aside>
  );
}
