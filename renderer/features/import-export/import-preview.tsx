import { idsOf } from '@shared/base/fields';
import { capitalised, counted, percent, rangeText } from '@shared/base/text/wording';
import { type ItemKind, rulesOfPreview } from '@shared/exchange/importers/amendments';
import { characterText } from '@shared/exchange/importers/characters/character-text';
import { finishedCreature } from '@shared/exchange/importers/creatures/drafted-powers';
import { FIGURE_TEXT } from '@shared/exchange/importers/creatures/figure-text';
import type { CreatureDraft } from '@shared/exchange/importers/reading';
import { roomsOn } from '@shared/model/sites/site';
import { type Library, plainParts, type Table } from '@shared/model/tables/table';
import { creatureSentences } from '@shared/views/powers/sentences';
import { speechOf } from '@shared/views/speech';
import { rowCells, rowChances } from '@shared/views/tables/rows';
import { shownType } from '@shared/views/tables/treasure';
import { PawPrint } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PlainButton } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { keyed } from '../../components/keyed';
import { ReadPowersList } from '../bestiary/read-powers-list';
import { MapPreview } from './map-preview';
import type { Review } from './review';
import { SitePreview } from './site-preview';

const MOST_ROWS_SHOWN = 120;

function TableRows({ library, table }: { library: Library; table: Table }): ReactElement {
  const { name, rows } = table;
  const chances = rowChances({ ...table, rows: rows.slice(0, MOST_ROWS_SHOWN) });
  return (
    <table className="data-table" aria-label={name}>
      <tbody>
        {keyed(rows.slice(0, MOST_ROWS_SHOWN)).map(([key, row]) => (
          <tr key={key}>
            <th scope="row">{rangeText(row.min, row.max)}</th>
            <td>
              {rowCells(library, table, row).text}{' '}
              {plainParts(row.parts).some(({ kind }) => kind === 'creature') && (
                <PawPrint size={12} role="img" aria-label="in the bestiary" />
              )}
            </td>
            <td>
              <small>{chances && percent(chances[key] ?? 0, 1)}</small>
            </td>
          </tr>
        ))}
        {rows.length > MOST_ROWS_SHOWN && (
          <tr>
            <td />
            <td className="muted">and {counted(rows.length - MOST_ROWS_SHOWN, 'more row')}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function TypeLines({ library, table }: { library: Library; table: Table }): ReactElement {
  const { summary, lines } = shownType(library, table);
  return (
    <>
      <p>{lines.map(({ text }) => text).join(' · ')}</p>
      <p className="muted">{summary}</p>
    </>
  );
}

interface ItemProps {
  review: Review;
  kind: ItemKind;
  index: number;
  name: string;
  aside?: string;
  children?: ReactNode;
}

function Item({ review, kind, index, name, aside, children }: ItemProps): ReactElement {
  const { isLeftOut } = review.amendmentOf(kind, index);
  return (
    <div className="import-item">
      <header className="row">
        <Checkbox
          label={name}
          isChecked={!isLeftOut}
          onChange={(isTicked) => review.amend(kind, index, { isLeftOut: !isTicked })}
        />
        <small>{aside}</small>
      </header>
      {!isLeftOut && children}
    </div>
  );
}

const SHOWN_FIGURES = {
  armourClass: 'AC',
  hitDice: 'HD',
  movement: 'MV',
  saves: 'Saves',
  morale: 'Morale',
  experience: 'XP',
} as const;

function CreatureItem({ review, draft, index }: { review: Review; draft: CreatureDraft; index: number }): ReactElement {
  const creature = review.plan.keyCreatures.get(draft.creature.name) ?? finishedCreature(draft);
  const rules = rulesOfPreview(review.shown);
  const figures = idsOf(SHOWN_FIGURES).map(
    (figure) => `${SHOWN_FIGURES[figure]} ${FIGURE_TEXT[figure].write(creature, rules)}`,
  );
  return (
    <Item {...{ review, index }} kind="creatures" name={capitalised(creature.name)} aside={figures.join(' · ')}>
      <p>{capitalised(FIGURE_TEXT.attacks.write(creature, rules))}</p>
      {draft.powers.length === 0 && (
        <p className="muted">{creatureSentences(creature, {}, speechOf(review.campaign)).join(' ')}</p>
      )}
      <ReadPowersList
        readings={draft.powers}
        leftOut={review.amendmentOf('creatures', index).powersLeftOut ?? []}
        onChange={(powersLeftOut) => review.amend('creatures', index, { powersLeftOut })}
      />
    </Item>
  );
}

/** What will be added, each with its tick. */
export function ImportPreview({
  review,
  count,
  onShowMore,
  onTickAll,
}: {
  review: Review;
  /** How many of each kind are shown. */
  count: number;
  onShowMore(): void;
  onTickAll(isTicked: boolean): void;
}): ReactElement {
  const { campaign, shown, plan } = review;
  const { maps, tables, creatures, spells = [], keys = [], characters = [], sites = [] } = shown;
  const mostRooms = Math.max(
    0,
    ...plan.sites.flatMap((site) => Object.keys(site.levels).map((id) => roomsOn(site, id).length)),
  );
  const lengths = [maps, tables, creatures, spells, keys, characters, sites].map(({ length }) => length);
  const tickedTables = tables.filter((_, index) => !review.amendmentOf('tables', index).isLeftOut);
  const first = <Kind,>(items: Kind[]) => keyed(items.slice(0, count));
  return (
    <section className="stack import-preview" aria-label="Preview">
      <header className="row">
        <h3 className="grows">What comes in</h3>
        {lengths.reduce((sum, length) => sum + length) > 1 && (
          <>
            <PlainButton label="Tick all" look="quiet" onClick={() => onTickAll(true)} />
            <PlainButton label="Untick all" look="quiet" onClick={() => onTickAll(false)} />
          </>
        )}
      </header>
      {first(sites).map(([index, { name, levels }]) => {
        const site = plan.sites[index];
        const aside = counted(levels.flatMap(({ rooms }) => rooms).length, 'room');
        return (
          <Item key={index} {...{ review, index, aside }} kind="sites" name={site?.name ?? name}>
            {site && <SitePreview site={site} library={plan.library} most={count} />}
          </Item>
        );
      })}
      {first(characters).map(([index, { character }]) => {
        const { figures, details } = characterText(character, shown.rules);
        return (
          <Item key={index} {...{ review, index }} kind="characters" name={character.name} aside={figures}>
            <p className="muted">{details.join(' · ')}</p>
          </Item>
        );
      })}
      {first(maps).map(([index, { map, hexCount }]) => (
        <Item key={index} {...{ review, index }} kind="maps" name={map.name} aside={counted(hexCount, 'hex', 'hexes')}>
          <MapPreview map={map} terrains={campaign.terrains} />
        </Item>
      ))}
      {first(tables).map(([index, draft]) => {
        const table = plan.tablesRead[tickedTables.indexOf(draft)];
        const Rows = draft.treasure ? TypeLines : TableRows;
        const aside = draft.treasure ? 'treasure type' : `${draft.dice} · ${counted(draft.rows.length, 'row')}`;
        return (
          <Item key={index} {...{ review, index, aside }} kind="tables" name={table?.name ?? draft.name}>
            {table && <Rows library={plan.library} table={table} />}
          </Item>
        );
      })}
      {first(creatures).map(([index, draft]) => (
        <CreatureItem key={index} {...{ review, draft, index }} />
      ))}
      {first(spells).map(([index, { name }]) => (
        <Item key={index} {...{ review, index, name }} kind="spells" aside="spell" />
      ))}
      {first(keys).map(([index, { hex, text }]) => (
        <Item key={index} {...{ review, index }} kind="keys" name={`Hex ${hex}`}>
          <p className="import-key">{text}</p>
        </Item>
      ))}
      {Math.max(mostRooms, ...lengths) > count && <PlainButton label="Show more" onClick={onShowMore} />}
    </section>
  );
}
