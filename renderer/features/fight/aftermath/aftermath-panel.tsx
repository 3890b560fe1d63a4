import './aftermath.css';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { FightRecord } from '@shared/model/combat/fight-record';
import type { Character } from '@shared/model/party/character';
import { shownAftermath, shownLoot, shownShares, shownSpoils, treasureSources } from '@shared/views/combat/aftermath';
import { spoilsLyingHere } from '@shared/views/goods/piles';
import { sharesText, tollText } from '@shared/views/journal/describe-entry';
import { Backpack, Bookmark, Dices, Footprints, Printer, Rabbit } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons } from '../../../components/action-button';
import { Checkbox } from '../../../components/choice-controls';
import { Form, FormField, Problem } from '../../../components/form';
import { keyed } from '../../../components/keyed';
import { ListSelect } from '../../../components/search-select';
import { attempt, run, useCampaignStore } from '../../../store/campaign-store';
import { type SpoilsChoices, show, useView } from '../../../store/view-store';
import { LyingHere } from '../../goods/lying-here';
import { MoveDialog } from '../../goods/move-dialog';
import { EscapeMove } from '../chase/escape-move';

interface SpoilsDraft extends SpoilsChoices {
  loot: string;
  fought: Character[];
  hasSpoils: boolean;
  change(changes: Partial<SpoilsChoices>): void;
}

/** The spoils form, which outlasts a look at another screen. The loot is saved with the fight. */
function useSpoilsDraft(campaign: Campaign, record: FightRecord): SpoilsDraft {
  const drafts = useView((view) => view.spoils);
  const changed = drafts[record.id];
  const { earned, fought, characterIds, minutes } = shownSpoils(campaign, record);
  const loot = changed?.typedLoot ?? record.treasure ?? '';
  return {
    experience: String(earned),
    minutes: String(minutes),
    characterIds,
    isPacked: true,
    typedLoot: null,
    ...changed,
    loot,
    fought,
    hasSpoils: (earned > 0 && characterIds.length > 0) || changed !== undefined || loot !== '',
    change: (changes) => show({ spoils: { ...drafts, [record.id]: { ...changed, ...changes } } }),
  };
}

function shareOut({ id: fightId }: FightRecord, draft: SpoilsDraft): string | null {
  const { characterIds, loot, isPacked } = draft;
  const numbers = { experience: typedNumber(draft.experience), minutes: typedNumber(draft.minutes) };
  return attempt({
    type: 'share-spoils',
    fightId,
    characterIds,
    loot,
    isPacked: isPacked && loot.trim() !== '',
    ...numbers,
  });
}

/** Exactly what sharing out would take. */
function LootReading({ draft: { loot, isPacked, change } }: { draft: SpoilsDraft }): ReactElement | null {
  const found = shownLoot(loot);
  if (found === null) return null;
  return (
    <div className="loot-reading" data-is-packed={isPacked}>
      <Checkbox label="Take it along" isChecked={isPacked} onChange={(isPacked) => change({ isPacked })} />
      {typeof found === 'string' ? (
        isPacked && <span className="problem-text">{found}</span>
      ) : (
        <ul aria-label="Loot, as it is read">
          {found.coins.map((text) => (
            <li key={text} className="is-coin">
              {text}
            </li>
          ))}
          {keyed(found.items).map(([key, item]) => (
            <li key={key}>
              {item.text}
              {item.weight && <small> {item.weight}</small>}
            </li>
          ))}
          {found.total && <li className="is-total">{found.total}</li>}
        </ul>
      )}
    </div>
  );
}

interface SpoilsProps {
  campaign: Campaign;
  record: FightRecord;
  draft: SpoilsDraft;
}

function SpoilsForm({ campaign, record, draft }: SpoilsProps): ReactElement {
  const { experience, minutes, characterIds, typedLoot, loot, fought, change } = draft;
  const { sources, likelyId } = treasureSources(campaign, record);
  const [sourceId, setSourceId] = useState(likelyId);
  const source = sources.find(({ id }) => id === sourceId);
  const [problem, setProblem] = useState<string | null>(null);
  const shares = shownShares(campaign, typedNumber(experience) || 0, fought, characterIds);

  function keepLoot(): void {
    if (typedLoot !== null && run({ type: 'note-loot', fightId: record.id, loot: typedLoot }))
      change({ typedLoot: null });
  }
  const share = (): void => setProblem(shareOut(record, draft));
  const action: UiAction = { id: 'share-spoils', label: 'Share out', keys: ['s'], does: share };
  const rollTreasure: UiAction = {
    id: 'roll-treasure',
    label: 'Roll for treasure',
    icon: Dices,
    keys: ['t'],
    blockedBy: source ? null : 'Choose a treasure table.',
    does() {
      keepLoot();
      run({ type: 'roll-treasure', fightId: record.id, ...source?.input });
    },
  };
  useActions('Spoils', [action, rollTreasure]);

  return (
    <Form className="stack" aria-label="Spoils" onSend={share}>
      <div className="row fields">
        <FormField label="Experience" width={90} value={experience} onChange={(text) => change({ experience: text })} />
        <FormField
          label="Loot"
          placeholder="What they found"
          value={loot}
          onChange={(text) => change({ typedLoot: text })}
          onLeave={keepLoot}
        />
        <ListSelect
          label="Treasure table"
          placeholder="Treasure"
          value={sourceId}
          options={sources}
          onChange={setSourceId}
        />
        <ActionButton look="icon" action={rollTreasure} />
        <FormField label="Minutes taken" width={100} value={minutes} onChange={(text) => change({ minutes: text })} />
        <button type="submit" className="button">
          {action.label} <kbd aria-hidden>S</kbd>
        </button>
      </div>
      <LootReading draft={draft} />
      <div className="row fields">
        {shares.map(({ id, label }) => (
          <Checkbox
            key={id}
            label={label}
            isChecked={characterIds.includes(id)}
            onChange={(isChecked) =>
              change({ characterIds: isChecked ? [...characterIds, id] : characterIds.filter((each) => each !== id) })
            }
          />
        ))}
        <Problem text={problem} />
      </div>
    </Form>
  );
}

interface Props {
  campaign: Campaign;
  record: FightRecord;
}

function chaseOffered(fightId: string, quarrySideId: string | undefined): UiAction[] {
  if (!quarrySideId) return [];
  return [
    {
      id: 'give-chase',
      label: 'Give chase',
      icon: Rabbit,
      keys: ['c'],
      does: { type: 'chase-from-fight', fightId, quarrySideId },
    },
  ];
}

export function AftermathPanel({ campaign, record }: Props): ReactElement {
  const { state, spoils } = record;
  const { heading, toll, sideToChaseId, canBeRemembered, packs } = shownAftermath(record);
  const draft = useSpoilsDraft(campaign, record);
  // Spoils that are on the screen would otherwise be left behind unnoticed.
  const sharesFirst = !spoils && draft.hasSpoils;
  const pickUp = { type: 'pick-up-packs', fightId: record.id } as const;
  const picksUp = packs?.arePickedUp;
  const fetchPacks: UiAction = {
    id: 'pick-up-packs',
    label: picksUp ? 'Pick them up' : 'Go back for them',
    icon: Backpack,
    keys: ['d'],
    does: pickUp,
  };
  const [isChoosing, setIsChoosing] = useState(false);
  const heap = spoilsLyingHere(campaign);
  const goBack = (): void => show({ screen: 'travel' });
  function leave(): string | undefined {
    const problem =
      (packs && attempt(picksUp ? pickUp : { type: 'leave-packs', fightId: record.id })) ||
      (sharesFirst && shareOut(record, draft));
    if (problem) return problem;
    // Loot that is too heavy to take as it is has just become a pile.
    const now = useCampaignStore.getState().open?.session.campaign;
    const left = now && spoilsLyingHere(now);
    if (left && left !== heap) setIsChoosing(true);
    else goBack();
    return undefined;
  }
  const goOn: UiAction = {
    id: 'go-on',
    label: sharesFirst ? 'Share out and go on' : campaign.party.delve ? 'Back to the room' : 'Back to the road',
    icon: Footprints,
    keys: ['Enter'],
    does: leave,
  };
  const remember: UiAction = {
    id: 'remember-survivors',
    label: 'Remember them',
    icon: Bookmark,
    does: { type: 'remember-survivors', fightId: record.id },
  };
  const others: UiAction[] = [
    ...chaseOffered(record.id, sideToChaseId),
    ...(canBeRemembered ? [remember] : []),
    {
      id: 'print-report',
      label: 'Report',
      icon: Printer,
      keys: ['p'],
      does: () => show({ screen: 'print', sheet: 'report', fightId: record.id }),
    },
  ];
  useActions('Aftermath', [goOn, ...others, ...(packs ? [fetchPacks] : [])]);
  return (
    <div className="stack aftermath">
      <div className="row">
        <div className="grows">
          <h2>{heading}</h2>
          <small>{tollText(toll)} Wounds are on the roster, and the journal has its entry.</small>
        </div>
        {state.outcome?.reason === 'escaped' && !campaign.party.delve && <EscapeMove campaign={campaign} />}
        <ActionButtons actions={others} />
        <ActionButton action={goOn} look="primary" />
      </div>
      {packs && (
        <div className="row dropped-packs">
          <div className="grows">
            <strong>Packs were dropped in the chase.</strong>{' '}
            {picksUp ? 'Going on picks them up.' : 'Going on leaves them lying there.'}
            <small className="clipped" title={packs.text}>
              {packs.text}.
            </small>
          </div>
          <ActionButton action={fetchPacks} />
        </div>
      )}
      {spoils ? (
        <p className="prose" data-testid="spoils">
          {spoils.shares.length > 0 ? `Experience: ${sharesText(spoils.shares)}.` : 'No experience was given.'}
          {spoils.loot && ` Loot: ${spoils.loot}`}
        </p>
      ) : (
        <SpoilsForm campaign={campaign} record={record} draft={draft} />
      )}
      {spoils && <LyingHere campaign={campaign} />}
      {isChoosing && heap && <MoveDialog from={{ kind: 'pile', pileId: heap.id }} onClose={goBack} />}
    </div>
  );
}
