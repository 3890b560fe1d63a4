import { diceProblem } from '@shared/base/dice/parse-dice';
import { idsOf } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import type { Combatant, Fight } from '@shared/model/combat/fight';
import { HARM_TYPES, type HarmType } from '@shared/model/powers/vocabulary';
import { shownEffect } from '@shared/views/combat/forms';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { CaptionedSelect, Checkbox, namesToOptions, type Option, Select } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { attempt, run } from '../../../store/campaign-store';
import type { DialogProps, TakeTurn } from '../tracked';

/** For each row that is chosen, how many of it, as typed. */
type ChosenTargets = Record<string, string>;

function livingCount({ members }: Combatant): number {
  return members.filter(({ state }) => state !== 'dead').length;
}

interface Props {
  fight: Fight;
  chosen: ChosenTargets;
  onChange(chosen: ChosenTargets): void;
  hasFocusAtFirst: boolean;
}

function EffectTargets({ fight, chosen, onChange, hasFocusAtFirst }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hasFocusAtFirst) root.current?.querySelector<HTMLElement>('fieldset:last-of-type .row input')?.focus();
  }, [hasFocusAtFirst]);
  function choose(rows: Combatant[], isChosen: boolean): void {
    const others = Object.entries(chosen).filter(([id]) => !rows.some((row) => row.id === id));
    const added = isChosen ? rows.map((row) => [row.id, String(livingCount(row))]) : [];
    onChange(Object.fromEntries([...others, ...added]));
  }
  return (
    <div className="effect-targets" ref={root}>
      {fight.sides.map(({ id, name }) => {
        const rows = fight.combatants.filter(
          (each) => each.sideId === id && each.presence === 'fighting' && livingCount(each) > 0,
        );
        if (rows.length === 0) return null;
        return (
          <fieldset key={id} aria-label={name}>
            <div className="effect-side">
              <Checkbox
                label={name}
                isChecked={rows.every((row) => row.id in chosen)}
                onChange={(isChecked) => choose(rows, isChecked)}
              />
            </div>
            {rows.map((row) => (
              <div key={row.id} className="row">
                <Checkbox
                  label={row.name}
                  isChecked={row.id in chosen}
                  onChange={(isChecked) => choose([row], isChecked)}
                />
                {livingCount(row) > 1 && row.id in chosen && (
                  <small className="row">
                    <input
                      aria-label={`How many of ${row.name}`}
                      value={chosen[row.id]}
                      onFocus={(event) => event.target.select()}
                      onChange={(event) => onChange({ ...chosen, [row.id]: event.target.value })}
                    />
                    of {livingCount(row)}
                  </small>
                )}
              </div>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}

const NONE = 'none';
const KINDS = namesToOptions({ damage: 'Damage, ignoring armour', soaked: 'Damage, less soak', healing: 'Healing' });
const SAVE_RESULTS = namesToOptions({ half: 'for half', none: 'for none' });

const TYPES = idsOf(HARM_TYPES).map((id) => ({ id, label: capitalised(HARM_TYPES[id]) }));

type Kind = (typeof KINDS)[number]['id'];

const DICE_LABELS = { damage: 'Damage dice', soaked: 'Damage dice', healing: 'Healing dice' };

interface Fields {
  name: string;
  dice: string;
  /** Null until the referee chooses, as with the condition. */
  kind: Kind | null;
  harmType: HarmType | typeof NONE;
  saveId: string;
  saveResult: 'half' | 'none';
  saveBonus: string;
  /** Null until the referee chooses, and meanwhile it follows the name. */
  conditionKind: string | null;
  rounds: string;
  isMagic: boolean;
}

type Effect = NonNullable<TakeTurn['effect']>;

function fieldsToEffect(fields: Fields, condition: Option | undefined, chosen: ChosenTargets): Effect {
  const { kind, harmType, saveId, isMagic } = fields;
  const [name, dice, rounds] = [fields.name.trim(), fields.dice.trim(), fields.rounds.trim()];
  const conditionName = (condition?.id === 'other' && name) || condition?.label || '';
  return {
    name,
    isMagic,
    targets: Object.entries(chosen).map(([combatantId, count]) => ({ combatantId, count: typedNumber(count) })),
    ...(dice ? { [kind === 'healing' ? 'healing' : 'damage']: dice } : {}),
    ...(dice && kind !== 'healing' && harmType !== NONE ? { harmType } : {}),
    ...(kind === 'soaked' ? { soak: 'plain' } : {}),
    ...(saveId === NONE
      ? {}
      : { save: { saveId, bonus: typedNumber(fields.saveBonus || '0'), damage: fields.saveResult } }),
    ...(condition ? { condition: { kind: condition.id, name: conditionName, rounds: rounds || null } } : {}),
  };
}

/**
 * Any part can be left out, so this is also how a bare save or a bare condition is given. With a `turn`, the two are
 * one command, so that nothing happens between a spell and its effect.
 */
export function EffectDialog({ tracked, onClose, turn }: DialogProps & { turn?: TakeTurn }): ReactElement {
  const firstName = turn?.choice.spell?.name ?? '';
  const { fightId, fight } = tracked;
  const [chosen, setChosen] = useState<ChosenTargets>({});
  const [isChecked, setIsChecked] = useState(false);
  const [fields, setFields] = useState<Fields>({
    name: firstName,
    dice: '',
    kind: null,
    harmType: NONE,
    saveId: NONE,
    saveResult: 'half',
    saveBonus: '0',
    conditionKind: null,
    rounds: '',
    isMagic: true,
  });
  const setting =
    <Key extends keyof Fields>(key: Key) =>
    (value: Fields[Key]): void =>
      setFields({ ...fields, [key]: value });
  const problemOf = (dice: string): string | null => (isChecked && dice.trim() ? diceProblem(dice) : null);
  // Sleep's own dice count sleepers, and must not be taken for damage.
  const isConditionSpell = shownEffect(tracked, firstName, true).likelyCondition !== undefined;
  const { saves, conditions, likelyCondition, likelyDice } = shownEffect(tracked, fields.name, turn !== undefined);
  const kind = fields.kind ?? likelyDice;
  const condition = conditions.find(({ id }) => id === (fields.conditionKind ?? likelyCondition));

  function apply(): string | null {
    setIsChecked(true);
    if ([fields.dice, fields.rounds].some((dice) => dice.trim() && diceProblem(dice))) return 'Mend the dice first.';
    if (fields.dice.trim() && !kind) return 'Choose what the dice do: damage or healing.';
    const effect = fieldsToEffect({ ...fields, kind }, condition, chosen);
    return attempt(turn ? { ...turn, effect } : { type: 'apply-effect', fightId, effect });
  }

  return (
    <FormDialog
      label="Spell, save or effect"
      className="is-wide"
      submitLabel="Apply"
      onSubmit={apply}
      onClose={onClose}
      decline={turn && { label: 'No effect', does: () => run(turn) }}
    >
      <div className="row fields">
        <FormField
          label="Name"
          placeholder="Fireball, a fall, poison"
          hasFocusAtFirst={!firstName}
          value={fields.name}
          onChange={setting('name')}
        />
        <FormField
          label={kind ? DICE_LABELS[kind] : 'Dice'}
          width={100}
          placeholder={kind ? '2d6' : 'None'}
          hasFocusAtFirst={Boolean(firstName) && !isConditionSpell}
          value={fields.dice}
          problem={problemOf(fields.dice)}
          onChange={setting('dice')}
        />
        <Select<Kind>
          label="What the dice do"
          placeholder="Damage or healing?"
          value={kind}
          options={KINDS}
          onChange={setting('kind')}
        />
        {kind !== 'healing' && (
          <Select<Fields['harmType']>
            label="Type of harm"
            value={fields.harmType}
            options={[{ id: NONE, label: 'Past any defence' }, ...TYPES]}
            onChange={setting('harmType')}
          />
        )}
        <span className="beside-fields">
          <Checkbox label="Magic" isChecked={fields.isMagic} onChange={setting('isMagic')} />
        </span>
      </div>
      <div className="row fields">
        <CaptionedSelect
          label="Condition"
          value={condition?.id ?? NONE}
          options={[{ id: NONE, label: 'None' }, ...conditions]}
          onChange={setting('conditionKind')}
        />
        <FormField
          label="Rounds"
          width={110}
          placeholder="Until removed"
          value={fields.rounds}
          problem={problemOf(fields.rounds)}
          onChange={setting('rounds')}
        />
        <span className="grows" />
        <CaptionedSelect
          label="Save"
          value={fields.saveId}
          options={[{ id: NONE, label: 'No save' }, ...saves]}
          onChange={setting('saveId')}
        />
        <Select label="A save is" value={fields.saveResult} options={SAVE_RESULTS} onChange={setting('saveResult')} />
        <FormField label="Bonus" width={56} value={fields.saveBonus} onChange={setting('saveBonus')} />
      </div>
      {condition?.effect && <small>{condition.effect}</small>}
      <EffectTargets fight={fight} chosen={chosen} onChange={setChosen} hasFocusAtFirst={isConditionSpell} />
    </FormDialog>
  );
}
