import { oldestFirst } from '@shared/base/oldest-first';
import type { Campaign } from '@shared/model/campaign/campaign';
import { milesAtScale } from '@shared/model/map/hex-map';
import { nightDateText } from '@shared/views/journal/by-night';
import { playedNights } from '@shared/views/nights/recap';
import { givesTrueNames, unrevealedIn } from '@shared/views/players/disguises';
import { encounterTableIds, fightsFor, peopleWithSheets, terrainTableIds } from '@shared/views/print/default-request';
import { type RequestFor, type SheetRequest, sheetRequestSchema } from '@shared/views/print/sheet-request';
import { RULE_SET_OPTIONS } from '@shared/views/settings/house-rules';
import type { ReactElement } from 'react';
import {
  Captioned,
  CaptionedSegments,
  CaptionedSelect,
  Checkbox,
  namesToOptions,
  type Option,
  recordsToOptions,
} from '../../components/choice-controls';
import { CaptionedNumber } from '../../components/inline-field';
import { ListSelect } from '../../components/search-select';
import { show } from '../../store/view-store';
import { fightOptions } from '../fight/fight-picker';
import { ORIENTATIONS } from '../map-editor/fields';

/** No id begins with a bracket. */
const NONE = '(none)';

interface Props<Request = SheetRequest> {
  campaign: Campaign;
  request: Request;
  /** Returns why the change cannot be made, or null. */
  change(changes: object): string | null;
}

export function requestWith(request: SheetRequest, changes: object): SheetRequest | string {
  const { data, error } = sheetRequestSchema.safeParse({ ...request, ...changes });
  return data ?? error.issues[0]?.message ?? 'That cannot be printed.';
}

function IdsSelect({
  label,
  ids,
  sets,
  onChange,
}: {
  label: string;
  ids: string[];
  sets: (Option & { ids: string[] })[];
  onChange(ids: string[]): void;
}): ReactElement {
  const chosen = sets.find((set) => set.ids.join() === ids.join());
  return (
    <Captioned caption={label}>
      <ListSelect
        label={label}
        value={chosen?.id ?? null}
        options={sets}
        onChange={(id) => onChange(sets.find((set) => set.id === id)?.ids ?? [])}
      />
    </Captioned>
  );
}

function TableChoices({ campaign, request, change }: Props<RequestFor<'tables'>>): ReactElement {
  const tables = Object.values(campaign.tables).sort((a, b) => a.name.localeCompare(b.name));
  const groups = [...new Set(tables.flatMap(({ group }) => group ?? []))];
  const sets = [
    { id: '(terrains)', label: 'The creatures of this map', ids: terrainTableIds(campaign) },
    { id: '(encounters)', label: 'All that an encounter rolls on', ids: encounterTableIds(campaign) },
    ...groups.map((group) => ({
      id: `(${group})`,
      label: `Group: ${group}`,
      ids: tables.filter((table) => table.group === group).map(({ id }) => id),
    })),
    ...tables.map(({ id, name }) => ({ id, label: name, ids: [id] })),
  ];
  return <IdsSelect label="Tables" ids={request.tableIds} sets={sets} onChange={(tableIds) => change({ tableIds })} />;
}

function CharacterChoices({ campaign, request, change }: Props<RequestFor<'character'>>): ReactElement {
  const people = peopleWithSheets(campaign);
  const sets = [
    { id: NONE, label: 'A blank sheet', ids: [] },
    ...people.map(({ id, name }) => ({ id, label: name, ids: [id] })),
    ...(people.length > 1 ? [{ id: '(all)', label: 'Everyone, a page each', ids: people.map(({ id }) => id) }] : []),
  ];
  return (
    <>
      <IdsSelect
        label="Character"
        ids={request.characterIds}
        sets={sets}
        onChange={(characterIds) => change({ characterIds })}
      />
      {request.characterIds.length > 0 && (
        <Checkbox
          label="Print the referee’s notes"
          explanation="Leave them off a sheet that a player will see."
          isChecked={request.showsNotes ?? false}
          onChange={(showsNotes) => change({ showsNotes })}
        />
      )}
    </>
  );
}

const OVERLAY_PRESETS = [6, 10].map((miles) => ({ id: String(miles), label: `${miles}-mile hexes` }));

function OverlayChoices({
  request: { milesPerInch, milesPerHex, orientation },
  change,
}: Props<RequestFor<'overlay'>>): ReactElement {
  return (
    <>
      <CaptionedSegments
        caption="At 30 miles to the inch"
        label="Preset"
        value={milesPerInch === 30 ? String(milesPerHex) : null}
        options={OVERLAY_PRESETS}
        onChange={(miles) => change({ milesPerInch: 30, milesPerHex: Number(miles) })}
      />
      <div className="row fields">
        <CaptionedNumber
          label="Miles an inch"
          value={milesPerInch}
          onCommit={(miles) => change({ milesPerInch: miles })}
        />
        <CaptionedNumber label="Miles a hex" value={milesPerHex} onCommit={(miles) => change({ milesPerHex: miles })} />
      </div>
      <CaptionedSelect
        label="Hex tops"
        value={orientation}
        options={ORIENTATIONS}
        onChange={(id) => change({ orientation: id })}
      />
    </>
  );
}

const LAYOUTS = namesToOptions({ 'one-page': 'One page', tiled: 'Tiled' });

const LAYOUT_HINTS = {
  'one-page': 'As much as stays legible, around the party.',
  tiled: 'All of it in large, numbered hexes, on pages that join.',
};

function MapChoices({ campaign, request, change }: Props<RequestFor<'map' | 'player-map'>>): ReactElement {
  const map = campaign.maps['mapId' in request ? request.mapId : campaign.party.mapId];
  const scales = (['local', 'region'] as const).map((id) => ({ id, label: `${map && milesAtScale(map, id)} miles` }));
  const maps = recordsToOptions(oldestFirst(campaign.maps));
  return (
    <>
      {'mapId' in request && (
        <CaptionedSelect label="Map" value={request.mapId} options={maps} onChange={(mapId) => change({ mapId })} />
      )}
      <CaptionedSegments label="Hexes" value={request.scale} options={scales} onChange={(scale) => change({ scale })} />
      <CaptionedSegments
        label="Layout"
        value={request.layout}
        options={LAYOUTS}
        onChange={(layout) => change({ layout })}
      />
      <small>{LAYOUT_HINTS[request.layout]}</small>
    </>
  );
}

function NightChoice({ campaign, number }: { campaign: Campaign; number: number }): ReactElement {
  const options = playedNights(campaign).map((night) => ({
    id: String(night.number),
    label: `${night.number}: ${night.end?.edits.title || nightDateText(night)}`,
  }));
  return (
    <Captioned caption="Game night">
      <ListSelect
        label="Game night"
        value={String(number)}
        options={options.reverse()}
        onChange={(id) => show({ nightNumber: Number(id) })}
      />
    </Captioned>
  );
}

export function SheetChoices({ campaign, request, change }: Props): ReactElement {
  const common = { campaign, change };
  const reported = request.sheet === 'report' ? campaign.fights[request.fightId] : undefined;
  const hasOwnRules = request.sheet === 'fight' && campaign.fights[request.fightId ?? '']?.isPrepared === false;
  return (
    <>
      {(request.sheet === 'fight' || request.sheet === 'report') && (
        <CaptionedSelect
          label="Fight"
          value={request.fightId ?? NONE}
          options={[
            ...fightOptions(campaign, fightsFor(campaign, request.sheet)),
            ...(request.sheet === 'fight' ? [{ id: NONE, label: 'None: leave the foes blank' }] : []),
          ]}
          onChange={(id) => change({ fightId: id === NONE ? null : id })}
        />
      )}
      {request.sheet === 'report' && (
        <Checkbox
          label="Say where it was"
          explanation="The true hex and terrain, even if the party was lost."
          isChecked={request.showsPlace}
          onChange={(showsPlace) => change({ showsPlace })}
        />
      )}
      {request.sheet === 'report' && reported && unrevealedIn(reported.state).length > 0 && (
        <Checkbox
          label="Give the foes’ true names"
          explanation="Even of those that you never revealed to the players."
          isChecked={givesTrueNames(reported.state, request.showsTrueNames)}
          onChange={(showsTrueNames) => change({ showsTrueNames })}
        />
      )}
      {request.sheet === 'character' && <CharacterChoices {...common} request={request} />}
      {request.sheet === 'tables' && <TableChoices {...common} request={request} />}
      {request.sheet === 'overlay' && <OverlayChoices {...common} request={request} />}
      {(request.sheet === 'map' || request.sheet === 'player-map') && <MapChoices {...common} request={request} />}
      {request.sheet === 'site' && (
        <Captioned caption="Site">
          <ListSelect
            label="Site"
            value={request.siteId}
            options={recordsToOptions(oldestFirst(campaign.sites))}
            onChange={(siteId) => change({ siteId })}
          />
        </Captioned>
      )}
      {request.sheet === 'journal' && (
        <div className="row fields">
          <CaptionedNumber label="From day" value={request.fromDay} onCommit={(fromDay) => change({ fromDay })} />
          <CaptionedNumber label="To day" value={request.toDay} onCommit={(toDay) => change({ toDay })} />
        </div>
      )}
      {request.sheet === 'recap' && <NightChoice campaign={campaign} number={request.night} />}
      {'ruleSetId' in request && !hasOwnRules && (
        <CaptionedSelect
          label="Rules"
          value={request.ruleSetId}
          options={RULE_SET_OPTIONS}
          onChange={(ruleSetId) => change({ ruleSetId })}
        />
      )}
    </>
  );
}
