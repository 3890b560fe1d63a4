import './party.css';
import { idsOf } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { groupName, isSplit } from '@shared/model/travel/groups';
import { conditionText } from '@shared/views/party/conditions';
import { shownName, shownParty, shownRoster } from '@shared/views/party/roster';
import { ArrowDown, ArrowUp, Users } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons } from '../../components/action-button';
import { Checkbox, namesToOptions, Segmented, Select } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { InlineField, NumberField } from '../../components/inline-field';
import { Explained } from '../../components/working';
import { attempt, useCampaign } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, useView } from '../../store/view-store';
import { SPLIT_PARTY } from '../groups/group-actions';
import { OtherGroups } from '../groups/other-groups';
import { AddMemberForm } from './add-member-form';
import { CastBar } from './cast-bar';
import { CharacterEditor } from './character-editor';
import { editCharacter } from './edit-character';
import { InventoryPanel, PackPanel } from './pack-panel';
import { PASTE_CHARACTERS, RecruitBar } from './recruit-bar';
import { TransportPanel } from './transport-panel';
import { WatchesPanel } from './watches-panel';

function awardExperience(text: string): string | null {
  const refusal = attempt({ type: 'award-experience', experience: typedNumber(text) });
  if (!refusal) notify({ tone: 'done', text: `${text.trim()} experience was shared out.` });
  return refusal;
}

/** Moves whoever is chosen, and shares out experience that came from no fight. */
function OrderBar({ chosen, isActive }: { chosen: Character; isActive: boolean }): ReactElement {
  const { id: characterId, name, rank } = chosen;
  const blockedBy = isActive ? null : `${name} is not on the march.`;
  const moves: UiAction[] = [
    {
      id: 'move-up',
      label: 'Move up',
      icon: ArrowUp,
      keys: ['['],
      blockedBy,
      does: { type: 'move-in-order', characterId, toward: 'front' },
    },
    {
      id: 'move-down',
      label: 'Move down',
      icon: ArrowDown,
      keys: [']'],
      blockedBy,
      does: { type: 'move-in-order', characterId, toward: 'back' },
    },
  ];
  const changeRank: UiAction = {
    id: 'change-rank',
    label: 'Change rank, front or rear',
    keys: ['r'],
    blockedBy,
    does: { type: 'edit-character', characterId, changes: { rank: rank === 'front' ? 'rear' : 'front' } },
  };
  useActions('Party', [...moves, changeRank]);
  return (
    <div className="row order-bar">
      <ActionButtons actions={moves} look="quiet" />
      <span className="grows" />
      <InlineField label="Share out experience" placeholder="Share out XP" value="" onCommit={awardExperience} />
    </div>
  );
}

const RANK_OPTIONS = namesToOptions({ front: 'Front', rear: 'Rear' });

interface Props {
  campaign: Campaign;
  characters: Character[];
  chosenId: string | undefined;
  onChoose(characterId: string): void;
}

function NameCell({ campaign, character, chosenId, onChoose }: Props & { character: Character }): ReactElement {
  const { id, name } = character;
  const { details, hasNewLevel } = shownName(campaign, character);
  return (
    <td className="is-wide">
      <button type="button" className="roster-name" aria-pressed={id === chosenId} onClick={() => onChoose(id)}>
        <span className="row">
          <strong className="clipped">{name}</strong>
          {hasNewLevel && <span className="level-badge">New level</span>}
        </span>
        <small className="clipped" title={details}>
          {details}
        </small>
        {character.conditions?.map((each) => (
          <small key={each.name} className="clipped">
            {conditionText(each, campaign.minute)}
          </small>
        ))}
      </button>
    </td>
  );
}

function HitPointsCell({ character }: { character: Character }): ReactElement {
  return (
    <td className="roster-hit-points">
      <NumberField
        label={`${character.name}: hit points`}
        value={character.hitPoints}
        takesChanges
        onCommit={(hitPoints) => editCharacter(character, { hitPoints })}
        onDice={(hitPointDice) =>
          attempt({ type: 'edit-character', characterId: character.id, changes: {}, hitPointDice })
        }
      />
      <small> / {character.maxHitPoints}</small>
    </td>
  );
}

/** The living, in marching order. */
function RosterTable(props: Props): ReactElement {
  const { campaign, characters, chosenId } = props;
  const { headings, rows } = shownRoster(campaign, characters);
  return (
    <table className="data-table roster" aria-label="Roster">
      <thead>
        <tr>
          <th className="figure">Here</th>
          <th>Marching order</th>
          <th className="figure">Rank</th>
          <th className="figure">Hit points</th>
          {headings.map((heading) => (
            <th key={heading} className="figure">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ character, figures, isOut }) => {
          const { id, name, isPresent } = character;
          return (
            <tr key={id} data-is-chosen={id === chosenId} data-is-out={isOut}>
              <td className="figure">
                <Checkbox
                  label={`${name} is present`}
                  hidesLabel
                  isChecked={isPresent}
                  onChange={(isChecked) => editCharacter(character, { isPresent: isChecked })}
                />
              </td>
              <NameCell {...props} character={character} />
              <td>
                {character.joinsFights && (
                  <Select
                    className="is-quiet"
                    label={`${name}: rank`}
                    value={character.rank}
                    options={RANK_OPTIONS}
                    onChange={(rank) => editCharacter(character, { rank })}
                  />
                )}
              </td>
              <HitPointsCell character={character} />
              {figures.map((figure) => (
                <td key={figure.id} className="figure">
                  <Explained label={figure.label} parts={figure.parts} />
                  {figure.suffix}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function ApartTable(props: Props): ReactElement {
  return (
    <table className="data-table roster" aria-label="The dead and the retired">
      <thead>
        <tr>
          <th>The dead and the retired</th>
          <th className="figure">Hit points</th>
        </tr>
      </thead>
      <tbody>
        {props.characters.map((character) => (
          <tr key={character.id} data-is-chosen={character.id === props.chosenId} data-is-out>
            <NameCell {...props} character={character} />
            <HitPointsCell character={character} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PAGES = {
  sheet: { name: 'Sheet', key: 's' },
  inventory: { name: 'Inventory', key: 'i' },
  pack: { name: 'Pack and purse', key: 'p' },
  watches: { name: 'Night watches', key: 'w' },
  transport: { name: 'Mounts, wagons and boats', key: 'm' },
};
type PageId = keyof typeof PAGES;

export function PartyScreen(): ReactElement {
  const campaign = useCampaign();
  const [page, setPage] = useState<PageId>('sheet');
  const { active, apart, pace, newestId } = shownParty(campaign);
  const listed = [...active, ...apart];
  const chosenId = useView((view) => view.characterId);
  const chosen = listed.find(({ id }) => id === chosenId) ?? listed[0];

  function choose(characterId: string): void {
    show({ characterId });
    if (page !== 'inventory') setPage('sheet');
  }
  // Whoever is rolled up may arrive only after their dice have been typed.
  const known = useRef(campaign.characters);
  useEffect(() => {
    if (newestId && !known.current[newestId]) choose(newestId);
    known.current = campaign.characters;
  });
  function step(by: number): void {
    const next = chosen && listed[listed.indexOf(chosen) + by];
    if (next) choose(next.id);
  }
  useActions('Party', [
    { id: 'previous-member', label: 'Choose the one above', keys: ['ArrowUp'], does: () => step(-1) },
    { id: 'next-member', label: 'Choose the one below', keys: ['ArrowDown'], does: () => step(1) },
    ...idsOf(PAGES).map((id) => ({
      id: `party-${id}`,
      label: PAGES[id].name,
      keys: [PAGES[id].key],
      does: () => setPage(id),
    })),
  ]);

  const tables = { campaign, chosenId: chosen?.id, onChoose: choose };
  return (
    <div className="party-screen">
      <div className="pane roster-pane">
        <header className="row">
          <h1 className="grows">
            {isSplit(campaign) ? (
              <InlineField
                className="is-quiet group-name"
                label="Name of the group"
                value={groupName(campaign.party)}
                onCommit={(name) => attempt({ type: 'rename-party', name })}
              />
            ) : (
              'Party'
            )}
          </h1>
          {chosen && (
            <span className="muted clipped" data-testid="party-pace">
              {pace}
            </span>
          )}
          {listed.length > 1 && <ActionButton action={{ ...SPLIT_PARTY, label: 'Split…', keys: [] }} look="quiet" />}
        </header>
        {active.length > 0 && <RosterTable {...tables} characters={active} />}
        {chosen && <OrderBar chosen={chosen} isActive={active.includes(chosen)} />}
        <CastBar campaign={campaign} />
        <AddMemberForm isFirst={listed.length === 0} />
        <RecruitBar campaign={campaign} />
        <OtherGroups campaign={campaign} />
        {apart.length > 0 && <ApartTable {...tables} characters={apart} />}
      </div>
      <div className="pane is-side character-pane">
        {chosen ? (
          <>
            <Segmented label="Page" value={page} options={namesToOptions(PAGES)} onChange={(id) => setPage(id)} />
            {page === 'sheet' && <CharacterEditor key={chosen.id} character={chosen} campaign={campaign} />}
            {page === 'inventory' && <InventoryPanel key={chosen.id} character={chosen} />}
            {page === 'pack' && <PackPanel campaign={campaign} />}
            {page === 'watches' && <WatchesPanel campaign={campaign} />}
            {page === 'transport' && <TransportPanel campaign={campaign} />}
          </>
        ) : (
          <EmptyState icon={Users} title="Nobody here yet">
            <p>
              Paste your party here: a line or a sheet for each character, or a spreadsheet. A line can be as short as
              “Odo, cleric 5, hp 20, plate, shield, mace, STR 12 WIS 16”.
            </p>
            <ActionButton action={PASTE_CHARACTERS} look="primary" />
            <p>Or roll someone up, or add them with only a name and hit points.</p>
          </EmptyState>
        )}
      </div>
    </div>
  );
}
