import rawPatterns from '@assets/content/power-patterns.json';
import { idsOf } from '@shared/base/fields';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Power, powerSchema } from '@shared/model/powers/power';
import { TAGS } from '@shared/model/powers/vocabulary';
import { shownOffers } from '@shared/views/powers/offers';
import { castingPatterns, formNames, namedForSpell, patternsSchema, withPattern } from '@shared/views/powers/patterns';
import { powerSentence } from '@shared/views/powers/sentences';
import { speechOf } from '@shared/views/speech';
import { Check, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, IconButton, PlainButton } from '../../components/action-button';
import { idsToOptions } from '../../components/choice-controls';
import { SearchSelect } from '../../components/search-select';
import { run } from '../../store/campaign-store';
import { notify, notifyIfRefused } from '../../store/notices';
import { Chips } from './chips';
import { editCreature } from './edit-creature';
import { OfferedPower } from './offered-power';
import { PowerForm } from './power-form';

const PATTERNS = patternsSchema.parse(rawPatterns);

interface DoubtsProps {
  campaign: Campaign;
  creature: Creature;
  onChoose(): void;
}

function Doubts({ campaign, creature, onChoose }: DoubtsProps): ReactElement[] {
  const { spells, settings } = campaign;
  const offers = useMemo(() => shownOffers({ spells, settings }, creature), [spells, settings, creature]);
  return offers.map(({ id, name, words, offer }) => (
    <fieldset key={id} className="row doubt" aria-label={`Unsettled: ${name}`}>
      <div className="grows">
        <p>
          <strong>{name}</strong> is not played yet: “{words}”
        </p>
        <OfferedPower offer={offer} />
      </div>
      {offer ? (
        <PlainButton label="Make it a power" onClick={() => notifyIfRefused(editCreature(creature, offer.changes))} />
      ) : (
        <PlainButton label="Choose a power" onClick={onChoose} />
      )}
      <PlainButton
        label="Does not matter"
        look="quiet"
        onClick={() => run({ type: 'settle-creature', creatureId: creature.id, doubtIds: [id] })}
      />
    </fieldset>
  ));
}

/** Its tags, and its powers as sentences, each of which opens into its form. */
export function PowersSection({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  const { powers = [], tags = [] } = creature;
  const { creatures, spells } = campaign;
  const voice = speechOf(campaign);
  const [isAdding, setIsAdding] = useState(false);
  const [openId, setOpenId] = useState<string | null>(null);
  const open = powers.find(({ id }) => id === openId);
  const names = useMemo(() => formNames({ creatures, spells }, creature), [creatures, spells, creature]);
  const patterns = useMemo(() => [...PATTERNS, ...castingPatterns({ spells }, creature)], [spells, creature]);

  function add(patternId: string | null): void {
    const pattern = patterns.find(({ id }) => id === patternId);
    setIsAdding(!pattern);
    if (!pattern) return;
    const changes = withPattern(campaign, creature, pattern);
    const refusal = editCreature(creature, changes);
    notifyIfRefused(refusal);
    if (!refusal) setOpenId(changes.powers?.at(-1)?.id ?? null);
    if (!refusal && pattern.surprise) notify({ tone: 'done', text: 'Its odds of surprise are with its statistics.' });
  }

  const replace = (old: Power, power: Power | null): string | null =>
    editCreature(creature, { powers: powers.flatMap((each) => (each === old ? (power ?? []) : each)) });

  const addAction: UiAction = { id: 'add-power', label: 'Add a power', icon: Plus, keys: ['p'], does: () => add(null) };
  const close: UiAction = {
    id: 'close-power',
    label: 'Done',
    icon: Check,
    keys: ['Escape'],
    does: () => setOpenId(null),
  };
  const editNext: UiAction = {
    id: 'edit-power',
    label: 'Edit the next power',
    keys: ['e'],
    does: () => setOpenId(powers[(powers.findIndex(({ id }) => id === openId) + 1) % powers.length]?.id ?? null),
  };
  useActions('Powers', [addAction, ...(powers.length > 0 ? [editNext] : []), ...(open ? [close] : [])]);

  const heading = (power: Power) => (shown: Power) => (
    <header className="row">
      <p className="prose grows" aria-live="polite">
        {powerSentence(shown, creatures, voice)}
      </p>
      <IconButton label={`Remove ${power.name}`} icon={Trash2} does={() => replace(power, null)} />
      <ActionButton action={close} look="icon" />
    </header>
  );

  return (
    <section className="stack creature-section powers" aria-label="Powers">
      <header className="row">
        <h3 className="grows">Powers</h3>
        <ActionButton action={addAction} look="quiet" />
      </header>
      <Chips
        label="Add a tag"
        placeholder="Add a tag"
        chosen={tags}
        options={idsToOptions(idsOf(TAGS))}
        onChange={(changed) => editCreature(creature, { tags: changed })}
      />
      <Doubts campaign={campaign} creature={creature} onChoose={() => add(null)} />
      {isAdding && (
        <SearchSelect
          label="Kind of power"
          placeholder="Type a kind, such as poison, breath or hug, or a spell"
          value={null}
          options={patterns.map(({ id, label, otherWords }) => ({ id, label, otherName: otherWords }))}
          onChange={add}
          onLeave={() => setIsAdding(false)}
        />
      )}
      {powers.length > 0 && (
        <ul className="power-list">
          {powers.map((power) => (
            <li key={power.id}>
              {power === open ? (
                <PowerForm
                  schema={powerSchema}
                  value={power}
                  names={names}
                  heading={heading(power)}
                  firstFocus=""
                  onChange={(changed) => replace(power, namedForSpell(campaign, changed))}
                />
              ) : (
                <button type="button" className="prose" title="Edit (E)" onClick={() => setOpenId(power.id)}>
                  {powerSentence(power, creatures, voice)}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {Boolean(creature.settled?.length) && (
        <small className="row">
          Some of its words are marked as not mattering in a fight.
          <PlainButton label="Ask again" look="quiet" onClick={() => editCreature(creature, { settled: [] })} />
        </small>
      )}
    </section>
  );
}
