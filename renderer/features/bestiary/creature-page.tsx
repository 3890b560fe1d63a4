import { capitalised } from '@shared/base/text/wording';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownCreature } from '@shared/views/bestiary/creatures';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { DerivedFigures } from '../../components/derived-figures';
import { InlineField } from '../../components/inline-field';
import { NewFightForm } from '../fight/new-fight-form';
import { editCreature } from './edit-creature';
import { Haunts } from './haunts';
import { RoutineList } from './routine-list';
import { StatCard } from './stat-card';

interface Props {
  campaign: Campaign;
  creature: Creature;
  actions: readonly UiAction[];
}

/** The title's capital is not part of the name, so "Goblin chief" typed over "Goblin" is kept as "goblin chief". */
function nameTypedOver(old: string, typed: string): string {
  const [word = ''] = old.split(' ');
  const hasOwnCapitals = /\p{Lu}/u.test(typed.slice(1));
  return typed.startsWith(capitalised(word)) && !hasOwnCapitals ? word + typed.slice(word.length) : typed;
}

export function CreaturePage({ campaign, creature, actions }: Props): ReactElement {
  const { rulesName, figures, overridesWith } = shownCreature(campaign, creature);
  const edit = editCreature.bind(null, creature);
  return (
    <article className="pane creature-page" aria-label={capitalised(creature.name)}>
      <header className="row">
        <h2 className="visually-hidden">{capitalised(creature.name)}</h2>
        <InlineField
          className="is-title is-quiet grows"
          label="Name"
          value={capitalised(creature.name)}
          onCommit={(text) => edit({ name: nameTypedOver(creature.name, text) })}
        />
        <ActionButtons actions={actions} look="icon" />
      </header>
      <div className="creature-columns">
        <div className="creature-text">
          <InlineField
            isMultiline
            className="creature-prose is-lead"
            label="Description"
            placeholder="A line or two to bring it to mind"
            value={creature.description}
            onCommit={(description) => edit({ description })}
          />
          <section className="creature-section">
            <h3>Under {rulesName}</h3>
            <DerivedFigures {...figures} onOverride={(id, value) => edit({ overrides: overridesWith(id, value) })} />
          </section>
          <RoutineList creature={creature} />
          <section className="creature-section">
            <h3>Powers and weaknesses</h3>
            <InlineField
              isMultiline
              className="creature-prose"
              label="Powers and weaknesses"
              placeholder="None"
              value={creature.special}
              onCommit={(special) => edit({ special })}
            />
          </section>
          <Haunts campaign={campaign} creature={creature} />
          <NewFightForm campaign={campaign} creatureId={creature.id} />
          {creature.sourceText && (
            <section className="creature-section">
              <h3>As imported</h3>
              <p className="creature-source">{creature.sourceText}</p>
            </section>
          )}
        </div>
        <StatCard creature={creature} />
      </div>
    </article>
  );
}
