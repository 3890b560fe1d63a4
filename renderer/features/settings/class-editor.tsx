import { listed } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { ARMOUR_LIMITS, type OwnClass, WEAPON_LIMITS } from '@shared/model/party/career';
import { CLASSES, RACES } from '@shared/model/party/lineage';
import { ABILITY_NAMES } from '@shared/model/powers/vocabulary';
import type { ClassChanges } from '@shared/play/party/class-commands';
import { classesToCopy, holdersOf } from '@shared/views/settings/classes';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../../components/action-button';
import {
  CaptionedSelect,
  Checkbox,
  idsToOptions,
  namesToOptions,
  recordsToOptions,
  Select,
} from '../../components/choice-controls';
import { CaptionedNumber, CaptionedText } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import { type ClassProps, LevelTable } from './class-levels';

const FIGHTS_AS = namesToOptions({ warrior: 'Fighter', priest: 'Cleric', rogue: 'Thief', wizard: 'Mage' });
const SAVES_AS = [...FIGHTS_AS, ...namesToOptions({ dwarf: 'Dwarf', elf: 'Elf', halfling: 'Halfling' })];
const NONE = { id: 'none', label: 'None' } as const;
const RACE_OPTIONS = [{ ...NONE, label: 'Any' }, ...namesToOptions(RACES)];
const PRIMES = [NONE, ...idsToOptions(ABILITY_NAMES)];
const SPELL_LISTS = [NONE, ...namesToOptions({ cleric: 'Cleric’s', mage: 'Mage’s' })];

const NUMBERS = [
  ['highestLevel', 'Highest level'],
  ['hitDie', 'Hit die, sides'],
  ['lastHitDie', 'Last hit die at'],
  ['flatHitPoints', 'Then hp a level'],
] as const;

function BodyFields({ own, edit }: ClassProps): ReactElement {
  return (
    <div className="row wraps">
      <CaptionedSelect
        label="Fights as"
        value={own.fightsAs}
        options={FIGHTS_AS}
        onChange={(fightsAs) => edit({ fightsAs })}
      />
      <CaptionedSelect
        label="Saves as"
        value={own.savesAs}
        options={SAVES_AS}
        onChange={(savesAs) => edit({ savesAs })}
      />
      {NUMBERS.map(([field, label]) => (
        <CaptionedNumber key={field} label={label} value={own[field]} onCommit={(value) => edit({ [field]: value })} />
      ))}
    </div>
  );
}

function AbilityFields({ own: { primes, needs }, edit }: ClassProps): ReactElement {
  return (
    <>
      <div className="row wraps">
        {[...primes, NONE.id].slice(0, 3).map((prime, index) => (
          <CaptionedSelect
            key={prime}
            caption={index === 0 ? 'Prime requisite' : 'and'}
            label={`Prime requisite ${index + 1}`}
            value={prime}
            options={PRIMES.filter(({ id }) => id === prime || !primes.some((each) => each === id))}
            onChange={(id) => edit({ primes: primes.toSpliced(index, 1, ...(id === 'none' ? [] : [id])) })}
          />
        ))}
      </div>
      <div className="row wraps">
        {ABILITY_NAMES.map((ability) => (
          <CaptionedNumber
            key={ability}
            caption={`Least ${ability.slice(0, 3)}`}
            label={`Least ${ability}`}
            value={needs[ability] ?? 3}
            onCommit={(score) => edit({ needs: { ...needs, [ability]: score } })}
          />
        ))}
      </div>
    </>
  );
}

function KitFields({ own, edit }: ClassProps): ReactElement {
  return (
    <div className="row wraps">
      <CaptionedSelect
        label="May wear"
        value={own.armour}
        options={namesToOptions(ARMOUR_LIMITS)}
        onChange={(armour) => edit({ armour })}
      />
      <CaptionedSelect
        label="May wield"
        value={own.weapons}
        options={namesToOptions(WEAPON_LIMITS)}
        onChange={(weapons) => edit({ weapons })}
      />
      <Checkbox label="Shield" isChecked={own.hasShield} onChange={(hasShield) => edit({ hasShield })} />
      <Checkbox label="Backstabs" isChecked={own.backstabs} onChange={(backstabs) => edit({ backstabs })} />
    </div>
  );
}

function MagicFields({ own: { spells, turnsBehind }, edit }: ClassProps): ReactElement {
  return (
    <div className="row wraps">
      <CaptionedSelect
        label="Spells"
        value={spells?.list ?? 'none'}
        options={SPELL_LISTS}
        onChange={(list) =>
          edit({
            spells: list === 'none' ? null : { slots: [], levelsBehind: 0, countsWisdom: false, ...spells, list },
          })
        }
      />
      {spells && (
        <>
          <CaptionedNumber
            label="Casts, levels lower"
            value={spells.levelsBehind}
            onCommit={(levelsBehind) => edit({ spells: { ...spells, levelsBehind } })}
          />
          <Checkbox
            label="Wisdom adds slots"
            isChecked={spells.countsWisdom}
            onChange={(countsWisdom) => edit({ spells: { ...spells, countsWisdom } })}
          />
        </>
      )}
      <Checkbox
        label="Turns undead"
        isChecked={turnsBehind !== null}
        onChange={(turns) => edit({ turnsBehind: turns ? 0 : null })}
      />
      {turnsBehind !== null && (
        <CaptionedNumber
          label="Turns, levels lower"
          value={turnsBehind}
          onCommit={(levels) => edit({ turnsBehind: levels })}
        />
      )}
    </div>
  );
}

function ClassFields({ campaign, own }: { campaign: Campaign; own: OwnClass }): ReactElement {
  const edit = (changes: ClassChanges): string | null => attempt({ type: 'edit-class', classId: own.id, changes });
  const holders = holdersOf(campaign, own);
  const does = { type: 'delete-class', classId: own.id } as const;
  return (
    <div className="stack class-fields">
      <div className="row wraps">
        <CaptionedText
          caption="Name"
          label="Class name"
          value={own.name}
          onCommit={(name) => edit({ name: name.trim() })}
        />
        <CaptionedSelect
          label="Race"
          value={own.race ?? 'none'}
          options={RACE_OPTIONS}
          onChange={(race) => edit({ race: race === 'none' ? null : race })}
        />
        <span className="grows" />
        <ActionButton look="quiet" action={{ label: 'Delete this class', icon: Trash2, does }} />
      </div>
      <small>
        Copied from the {CLASSES[own.kin].name.toLowerCase()}.
        {holders.length > 0 && ` If it is deleted, ${listed(holders)} will play as that, at the same level.`}
      </small>
      <BodyFields own={own} edit={edit} />
      <AbilityFields own={own} edit={edit} />
      <KitFields own={own} edit={edit} />
      <MagicFields own={own} edit={edit} />
      <LevelTable own={own} edit={edit} />
    </div>
  );
}

export function ClassEditor({ campaign }: { campaign: Campaign }): ReactElement {
  const { classes = [] } = campaign.settings;
  const [chosenId, setChosenId] = useState<string | null>(null);
  const shown = classes.find(({ id }) => id === chosenId) ?? classes.at(-1);
  const originals = classesToCopy(campaign);

  function add(copyOf: string): string | null {
    setChosenId(null);
    return attempt({ type: 'add-class', copyOf, ruleSetId: originals.find(({ id }) => id === copyOf)?.ruleSetId });
  }
  return (
    <>
      <div className="row">
        {shown && (
          <Select
            label="Your class"
            value={shown.id}
            options={recordsToOptions(classes)}
            onChange={(id) => setChosenId(id)}
          />
        )}
        <Select
          label="Add a copy of a class"
          placeholder="Add a copy of…"
          value={null}
          options={originals}
          onChange={add}
        />
      </div>
      {shown ? (
        <ClassFields key={shown.id} campaign={campaign} own={shown} />
      ) : (
        <small>Copy the nearest class and change its figures. It is then offered on every character’s sheet.</small>
      )}
    </>
  );
}
