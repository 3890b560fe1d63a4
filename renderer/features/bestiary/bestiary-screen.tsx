import './bestiary.css';
import { type Creature, hitDiceText, type Size } from '@shared/bestiary/creature';
import type { Campaign } from '@shared/campaign/campaign';
import { numbersOf } from '@shared/combat/numbers';
import { campaignRules } from '@shared/rule-sets/registry';
import { capitalised, minus } from '@shared/text/wording';
import { PawPrint } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { AttackTable } from '../../components/attack-table';
import { BrowseList } from '../../components/browse-list';
import { EmptyState } from '../../components/empty-state';
import { Explained } from '../../components/working';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { NewFightForm } from '../fight/new-fight-form';

const SIZE_NAMES: Record<Size, string> = {
  T: 'Tiny',
  S: 'Small',
  M: 'Man-sized',
  L: 'Large',
  H: 'Huge',
  G: 'Gargantuan',
};
const ACTIVITY_NAMES = { day: 'By day', night: 'By night', any: 'Day and night' };

function terrainNames({ terrains }: Pick<Campaign, 'terrains'>, creature: Creature): string {
  return creature.terrainIds.flatMap((id) => terrains[id]?.name ?? []).join(', ');
}

function CreaturePage({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  const rules = campaignRules(campaign);
  const { thac0, defence, others, movement, saves, attacks } = numbersOf({ kind: 'creature', creature }, rules);
  const modes = Object.entries(creature.movement).filter(([, rate]) => rate);
  const facts = {
    'Hit dice': hitDiceText(creature.hitDice),
    'Book AC': minus(creature.armourClass),
    Movement: capitalised(modes.map(([mode, rate]) => `${mode} ${rate}`).join(', ') || 'none'),
    Size: SIZE_NAMES[creature.size],
    Intelligence: capitalised(creature.intelligence),
    Morale: creature.morale,
    Experience: creature.experience,
    Appearing: creature.numberAppearing,
    Frequency: capitalised(creature.frequency.replace('-', ' ')),
    Abroad: ACTIVITY_NAMES[creature.activity],
  };
  return (
    <article className="pane creature-page">
      <header className="stack">
        <h2>{capitalised(creature.name)}</h2>
        <p className="prose">{creature.description}</p>
        <p className="muted">{terrainNames(campaign, creature)}</p>
      </header>
      <dl className="creature-facts">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt className="caption">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <section className="stack">
        <h3>Under {rules.set.name}</h3>
        <dl className="creature-figures">
          {[thac0, defence, ...others, movement, ...saves].map(({ id, label, parts }) => (
            <div key={id}>
              <dt className="caption">{label}</dt>
              <dd>
                <Explained label={label} parts={parts} />
              </dd>
            </div>
          ))}
        </dl>
      </section>
      <AttackTable attacks={attacks} />
      {creature.special && <p className="prose">{creature.special}</p>}
      <NewFightForm campaign={campaign} creatureId={creature.id} />
    </article>
  );
}

export function BestiaryScreen(): ReactElement {
  const campaign = useCampaign();
  const { creatures, terrains } = campaign;
  const items = useMemo(
    () =>
      Object.values(creatures)
        .map((creature) => ({
          id: creature.id,
          label: capitalised(creature.name),
          detail: `HD ${hitDiceText(creature.hitDice)}`,
          keywords: `${creature.plural} ${terrainNames({ terrains }, creature)}`,
        }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    [creatures, terrains],
  );
  const creature = creatures[useView((view) => view.creatureId) ?? items[0]?.id ?? ''];
  return (
    <div className="bestiary-screen">
      <BrowseList
        title="Bestiary"
        items={items}
        selectedId={creature?.id ?? null}
        onSelect={(creatureId) => show({ creatureId })}
      />
      {creature ? (
        <CreaturePage campaign={campaign} creature={creature} />
      ) : (
        <EmptyState icon={PawPrint} title="No creature chosen">
          <p>Choose one from the list.</p>
        </EmptyState>
      )}
    </div>
  );
}
