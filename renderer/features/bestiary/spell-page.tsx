import type { Campaign } from '@shared/model/campaign/campaign';
import { EDITIONS, type Edition, formOf, type SpellEntry, spellFormSchema } from '@shared/model/powers/power';
import type { SpellChanges } from '@shared/play/bestiary/spell-commands';
import { formNames } from '@shared/views/powers/patterns';
import { deedSentence } from '@shared/views/powers/sentences';
import { editionOf, spellListNames } from '@shared/views/powers/spell-book';
import { speechOf } from '@shared/views/speech';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { CaptionedSegments, Checkbox, namesToOptions } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { LiveNote } from '../../components/live-note';
import { attempt } from '../../store/campaign-store';
import { PowerForm } from './power-form';

const EDITION_NAMES: Record<Edition, string> = { basic: 'Basic', advanced: 'Advanced' };

interface Props {
  campaign: Campaign;
  spell: SpellEntry;
  actions: readonly UiAction[];
  isNew: boolean;
}

export function SpellPage({ campaign, spell, actions, isNew }: Props): ReactElement {
  const { creatures, spells } = campaign;
  const [chosen, setChosen] = useState(editionOf(campaign));
  // Each press draws the form afresh, with the focus in its first field.
  const [visits, setVisits] = useState(isNew ? 1 : 0);
  useActions('Spell', [
    { id: 'edit-spell', label: 'Edit its figures', keys: ['e'], does: () => setVisits(visits + 1) },
  ]);
  const names = useMemo(() => formNames({ creatures, spells }), [creatures, spells]);
  const edit = (changes: SpellChanges): string | null => attempt({ type: 'edit-spell', spellId: spell.id, changes });
  const edition = [chosen, ...EDITIONS].find((each) => spell[each]) ?? chosen;
  const other = edition === 'basic' ? 'advanced' : 'basic';
  const form = formOf(spell, edition);
  return (
    <article className="pane creature-page spell-page" aria-label={spell.name}>
      <header className="row">
        <h2 className="visually-hidden">{spell.name}</h2>
        <InlineField
          className="is-title is-quiet grows"
          label="Name"
          value={spell.name}
          onCommit={(name) => edit({ name })}
        />
        <ActionButtons actions={actions} look="icon" />
      </header>
      <LiveNote
        className="creature-prose is-lead"
        label="Description"
        placeholder="A line or two, and whatever needs your judgement"
        value={spell.description}
        onCommit={(description) => edit({ description })}
      />
      <div className="row fields">
        <CaptionedSegments
          label="List"
          value={spell.list}
          options={namesToOptions(spellListNames(campaign))}
          onChange={(list) => edit({ list })}
        />
        {spell[other] && (
          <CaptionedSegments
            label="Figures for"
            value={edition}
            options={namesToOptions(EDITION_NAMES)}
            onChange={(id: Edition) => setChosen(id)}
          />
        )}
        <span className="beside-fields">
          <Checkbox
            label="The same in every edition"
            isChecked={!spell[other]}
            onChange={(isSame) => edit({ [other]: isSame ? null : form })}
          />
        </span>
        {(spell.list === 'item' || spell.isMundane) && (
          <span className="beside-fields">
            <Checkbox
              label="Is magic"
              isChecked={!spell.isMundane}
              onChange={(isMagic) => edit({ isMundane: !isMagic })}
            />
          </span>
        )}
      </div>
      <PowerForm
        key={visits}
        schema={spellFormSchema}
        value={form}
        names={names}
        firstFocus={visits > 0 ? '' : undefined}
        heading={(shown) => (
          <header>
            <p className="prose" aria-live="polite">
              {deedSentence(shown, undefined, creatures, speechOf(campaign))}
            </p>
          </header>
        )}
        onChange={(changed) => edit({ [edition]: changed })}
      />
    </article>
  );
}
