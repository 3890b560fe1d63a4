import { counted } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { levelsOf, type Room, roomsOn, type Site } from '@shared/model/sites/site';
import type { Library } from '@shared/model/tables/table';
import type { SiteTarget } from '@shared/play/importing/plan-sites';
import { targetOf } from '@shared/views/sites/key-target';
import { placeEntries } from '@shared/views/sites/places';
import { roomTitle } from '@shared/views/sites/prep';
import { trapSentence } from '@shared/views/sites/traps';
import { type ReactElement, useMemo } from 'react';
import { CaptionedSelect } from '../../components/choice-controls';

/** What was read out of a room's words. */
function factsOf({ dwellers, traps, treasure, door, widthFeet }: Room, { creatures }: Library): string[] {
  return [
    ...dwellers.map(({ creatureId, number, count = number }) => {
      const { name, plural } = creatures[creatureId] ?? {};
      return `${count} ${String(count) === '1' ? name : plural}`;
    }),
    ...traps.map((trap) => trapSentence(trap).replace(/\.$/, '')),
    ...(treasure ? [`Treasure: ${treasure}`] : []),
    ...(door ? [`Door: ${door}`] : []),
    ...(widthFeet ? [`${widthFeet}′ wide`] : []),
  ];
}

/** The site as it will be, up to `most` rooms on each level. */
export function SitePreview({ site, library, most }: { site: Site; library: Library; most: number }): ReactElement {
  return (
    <>
      {levelsOf(site).map(({ id, name, wanderingTableId, odds, everyTurns }) => (
        <table key={id} className="data-table import-rooms" aria-label={name}>
          <caption>
            {name}{' '}
            <small>
              {[
                library.tables[wanderingTableId ?? '']?.name,
                odds && `${odds.chance}-in-${odds.sides}`,
                everyTurns && `every ${everyTurns === 1 ? 'turn' : counted(everyTurns, 'turn')}`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </caption>
          <tbody>
            {roomsOn(site, id)
              .slice(0, most)
              .map((room) => (
                <tr key={room.id}>
                  <th scope="row">{roomTitle(room)}</th>
                  <td className="import-key">
                    {room.readAloud && (
                      <blockquote>
                        <small>Read aloud</small> {room.readAloud}
                      </blockquote>
                    )}
                    <p>{room.secret}</p>
                    <strong>{factsOf(room, library).join(' · ')}</strong>
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </>
  );
}

const NEW_SITE = 'new';

export function SiteChoice({
  campaign,
  site,
  onChange,
}: {
  campaign: Campaign;
  site: Site;
  onChange(target: SiteTarget): void;
}): ReactElement {
  const entries = useMemo(() => placeEntries(campaign), [campaign]);
  const chosen = entries.find(
    ({ at, site: own }) =>
      own?.id === site.id || (at && at.map.id === site.place?.mapId && at.place.id === site.place.placeId),
  );
  return (
    <CaptionedSelect
      label="The key is for"
      value={chosen?.id ?? NEW_SITE}
      options={[
        { id: NEW_SITE, label: 'A new site, at no place yet' },
        ...entries.map(({ id, name, at, site: own }) => ({
          id,
          label: [name, at?.hexLabel, own && counted(Object.keys(own.rooms).length, 'room')]
            .filter(Boolean)
            .join(' · '),
        })),
      ]}
      onChange={(id) => onChange(targetOf(entries.find((each) => each.id === id)))}
    />
  );
}
