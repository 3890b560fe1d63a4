import type { Campaign } from '@shared/model/campaign/campaign';
import { type Character, type PreparedSpell, withSpellsRestored } from '@shared/model/party/character';
import { asPrepared, withPrepared } from '@shared/model/party/preparing';
import { type SlotRow, shownSlots, spellTyped } from '@shared/views/party/spell-slots';
import { editionOf } from '@shared/views/powers/spell-book';
import { speechOf } from '@shared/views/speech';
import { BedDouble, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton, IconButton } from '../../components/action-button';
import { Captioned, Checkbox } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { SearchSelect } from '../../components/search-select';
import { notifyIfRefused } from '../../store/notices';
import { editCharacter } from './edit-character';

interface Props {
  campaign: Campaign;
  character: Character;
}

/** Begins the id of an option that is only a name. No spell's id has a space. */
const NAMED = 'named ';

interface SlotProps extends Props {
  label: string;
  row: SlotRow | null;
  spell: PreparedSpell | null;
}

function Slot({ campaign, character, label, row, spell }: SlotProps): ReactElement {
  const put = (changed: Parameters<typeof withPrepared>[3]): string | null =>
    editCharacter(character, withPrepared(character, campaign.spells, spell, changed));
  const edit = (changes: Partial<PreparedSpell>): string | null =>
    editCharacter(character, {
      spells: character.spells.map((each) => (each.id === spell?.id ? { ...each, ...changes } : each)),
    });
  const [resets, setResets] = useState(0);
  function choose(id: string): void {
    const name = id.slice(NAMED.length);
    const entry = campaign.spells[id] ?? spellTyped(campaign, character, name, row?.slot);
    const named = { name, castingTime: row?.slot.level ?? 1, ...(row && { slot: row.slot }) };
    // What was typed may belong to another level, and must not be left here to be taken twice.
    if (id.startsWith(NAMED)) setResets(resets + 1);
    notifyIfRefused(put(entry ? asPrepared(entry, editionOf(campaign)) : named));
  }
  const held = spell && { id: spell.spellId ?? NAMED + spell.name, label: spell.name };
  const others = (row?.choices ?? []).filter(({ id }) => id !== held?.id);
  return (
    <li className="row" data-is-spent={spell?.isSpent}>
      <span className="spell-tick">
        {spell && (
          <Checkbox
            label={`${spell.name} is cast`}
            hidesLabel
            isChecked={spell.isSpent}
            onChange={(isSpent) => edit({ isSpent })}
          />
        )}
      </span>
      <SearchSelect
        key={resets}
        label={label}
        placeholder="Empty"
        value={held?.id ?? null}
        options={held ? [held, ...others] : others}
        asTyped={(name) => ({ id: NAMED + name, label: `“${name}”, as written` })}
        onChange={choose}
      />
      {spell && speechOf(campaign).has.includes('casting-time') && (
        <>
          <small className="casting-time" aria-hidden>
            casting time
          </small>
          <NumberField
            label={`${spell.name}: casting time`}
            value={spell.castingTime}
            onCommit={(castingTime) => edit({ castingTime })}
          />
        </>
      )}
      {spell && <IconButton label={`${spell.name}: remove`} icon={X} does={() => put(null)} />}
    </li>
  );
}

function SlotLevel({ row, ...props }: Props & { row: SlotRow }): ReactElement {
  const { title, allowed, prepared, over } = row;
  const labels = Array.from({ length: allowed + over }, (_, index) => `${title}, slot ${index + 1}`);
  return (
    <div className="spell-level">
      <div>
        <strong>{title}</strong>
        <small data-is-over={over > 0}>{over > 0 ? `${over} too many` : `${prepared.length} of ${allowed}`}</small>
      </div>
      <ul className="spell-list">
        {labels.map((label, index) => (
          // A spell lands in the first empty slot, so a later one must then forget what was typed in it.
          <Slot
            key={index > prepared.length ? `${label}, after ${prepared.length}` : label}
            {...props}
            label={label}
            row={row}
            spell={prepared[index] ?? null}
          />
        ))}
      </ul>
    </div>
  );
}

export function SpellList({ campaign, character }: Props): ReactElement {
  const { rows, unslotted, hasBook, book, learnable } = shownSlots(campaign, character);
  const props = { campaign, character };
  const known = book.map(({ id }) => id);
  const know = (knownSpellIds: string[]): string | null => editCharacter(character, { knownSpellIds });
  const add = (name: string): string | null =>
    editCharacter(character, withPrepared(character, campaign.spells, null, { name: name.trim(), castingTime: 1 }));
  return (
    <>
      <Captioned caption="Prepared spells (tick when cast)">
        <div className="stack spell-slots">
          {rows.map((row) => (
            <SlotLevel key={row.title} {...props} row={row} />
          ))}
          {unslotted.length > 0 && (
            <div className="spell-level">
              <strong>No level</strong>
              <ul className="spell-list">
                {unslotted.map((spell, index) => (
                  <Slot key={spell.id} {...props} label={`Spell ${index + 1}`} row={null} spell={spell} />
                ))}
              </ul>
            </div>
          )}
          <div className="row">
            <InlineField
              className="grows"
              label="Add a spell"
              placeholder={rows.length > 0 ? 'Add a spell, even over the slots' : 'Add a spell'}
              value=""
              onCommit={add}
            />
            {character.spells.some(({ isSpent }) => isSpent) && (
              <ActionButton
                action={{
                  label: 'Rest',
                  icon: BedDouble,
                  does: () => editCharacter(character, { spells: withSpellsRestored(character).spells }),
                }}
              />
            )}
          </div>
        </div>
      </Captioned>
      {hasBook && (
        <Captioned caption="Spells known">
          <div className="row spells-known">
            {book.map(({ id, name, isPrepared }) => (
              <span key={id} className="row">
                {name}
                {!isPrepared && (
                  <IconButton
                    label={`${name}: forget`}
                    icon={X}
                    does={() => know(known.filter((each) => each !== id))}
                  />
                )}
              </span>
            ))}
            <SearchSelect
              key={known.length}
              label="Learn a spell"
              placeholder="Learn a spell"
              value={null}
              options={learnable}
              onChange={(id) => notifyIfRefused(know([...known, id]))}
            />
          </div>
        </Captioned>
      )}
    </>
  );
}
