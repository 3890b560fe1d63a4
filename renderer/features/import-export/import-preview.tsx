import { capitalised, counted, percent, rangeText } from '@shared/base/text/wording';
import type { Preview } from '@shared/exchange/importers/read-import';
import type { MapDraft, Question } from '@shared/exchange/importers/reading';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Terrain } from '@shared/model/map/terrain';
import { formOf } from '@shared/model/powers/power';
import { type Library, plainParts, type Table } from '@shared/model/tables/table';
import { byId } from '@shared/play/campaign/new-campaign';
import type { ImportNote } from '@shared/play/importing/import-note';
import type { ImportPlan } from '@shared/play/importing/plan-import';
import { statLine } from '@shared/views/party/figures';
import { deedSentence } from '@shared/views/powers/sentences';
import { editionOf } from '@shared/views/powers/spell-book';
import { rowCells, rowChances } from '@shared/views/tables/rows';
import { PawPrint } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { PlainButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { StatLine } from '../../components/figures';
import { keyed } from '../../components/keyed';
import { blankCanvas, contextOf } from '../../map/art/canvas';
import { gridExtent } from '../../map/geometry/hexes';
import { centreOf, sizeOf } from '../../map/geometry/rectangle';
import { drawStill } from '../../map/picture/map-png';
import { useTheme } from '../../store/preferences';

const NOTES_AT_A_TIME = 200;

/** Everything that was skipped, repaired or assumed. */
export function ImportNotes({ notes }: { notes: readonly ImportNote[] }): ReactElement {
  const [count, setCount] = useState(NOTES_AT_A_TIME);
  if (notes.length === 0) return <small>Nothing was skipped, repaired or assumed.</small>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section className="import-notes" aria-label="Notes on the import" tabIndex={0}>
      <ul>
        {keyed(notes.slice(0, count)).map(([key, { kind, line, text }]) => (
          <li key={key} data-kind={kind}>
            <span className="caption">{kind}</span>
            <small>{line !== null && `line ${line}`}</small>
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {notes.length > count && (
        <button type="button" className="button button-quiet" onClick={() => setCount(count * 5)}>
          Show more of the {notes.length}
        </button>
      )}
    </section>
  );
}

interface QuestionsProps {
  questions: readonly Question[];
  onAnswer(id: string, answer: string): void;
}

export function Questions({ questions, onAnswer }: QuestionsProps): ReactElement {
  const headings = [...new Set(questions.map(({ heading }) => heading))];
  return (
    <>
      {headings.map((heading) => (
        <section key={heading} className="import-questions" aria-label={heading}>
          <h3>{heading}</h3>
          {questions
            .filter((question) => question.heading === heading)
            .map(({ id, label, options, answer }) => (
              <div key={id} className="row">
                <span className="grows" aria-hidden>
                  {label}
                </span>
                <Select label={label} value={answer} options={options} onChange={(chosen) => onAnswer(id, chosen)} />
              </div>
            ))}
        </section>
      ))}
    </>
  );
}

const SIZE = { width: 520, height: 300 };
const MARGIN_PIXELS = 20;
const CLOSEST_PIXELS_PER_HEX = 64;

interface MapPreviewProps {
  map: MapDraft['map'];
  terrains: Record<string, Terrain>;
}

/** The whole of a map that is about to be imported. */
function MapPreview({ map, terrains }: MapPreviewProps): ReactElement {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();

  useEffect(() => {
    const extent = gridExtent(map.grid, map.orientation);
    const { width, height } = sizeOf(extent);
    const pixelsPerHex = Math.min(
      (SIZE.width - 2 * MARGIN_PIXELS) / width,
      (SIZE.height - 2 * MARGIN_PIXELS) / height,
      CLOSEST_PIXELS_PER_HEX,
    );
    const scene = { map: { ...map, id: 'preview' }, terrains, scale: map.madeAt, theme };
    // The last picture stays on show until this one is whole.
    const next = blankCanvas(SIZE.width * devicePixelRatio, SIZE.height * devicePixelRatio);
    let isWanted = true;
    void drawStill(next, scene, { ...centreOf(extent), pixelsPerHex }, devicePixelRatio).then(() => {
      const canvas = canvasRef.current;
      if (!isWanted || !canvas) return;
      canvas.width = next.canvas.width;
      canvas.height = next.canvas.height;
      contextOf(canvas).drawImage(next.canvas, 0, 0);
      canvas.dataset.drawn = 'true';
    });
    return () => {
      isWanted = false;
    };
  }, [map, terrains, theme]);

  return (
    <canvas
      ref={canvasRef}
      className="map-preview"
      role="img"
      aria-label={`The map ${map.name}`}
      style={{ width: SIZE.width, maxWidth: '100%', aspectRatio: SIZE.width / SIZE.height }}
    />
  );
}

const FIRST_SHOWN = 30;
const MOST_ROWS_SHOWN = 120;

function TablePreview({ library, table }: { library: Library; table: Table }): ReactElement {
  const { name, dice, rows } = table;
  const chances = rowChances({ ...table, rows: rows.slice(0, MOST_ROWS_SHOWN) });
  return (
    <table className="data-table">
      <caption>
        <span className="prose">{name}</span> <small>{`${dice} · ${counted(rows.length, 'row')}`}</small>
      </caption>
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

interface Props {
  campaign: Campaign;
  preview: Preview;
  plan: ImportPlan;
}

/** What will be added, as it will be in the campaign. */
export function ImportPreview({ campaign, preview, plan: { tables, creatures, spells } }: Props): ReactElement {
  const [count, setCount] = useState(FIRST_SHOWN);
  const library = useMemo(
    () => ({
      tables: { ...campaign.tables, ...byId(tables) },
      creatures: { ...campaign.creatures, ...byId(creatures) },
    }),
    [campaign, tables, creatures],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <section className="stack import-preview" aria-label="Preview" tabIndex={0}>
      {keyed(preview.maps.slice(0, count)).map(([key, { map, hexCount }]) => (
        <div key={key} className="stack">
          <p>
            <span className="prose">{map.name}</span> <small>{counted(hexCount, 'hex', 'hexes')}</small>
          </p>
          <MapPreview map={map} terrains={campaign.terrains} />
        </div>
      ))}
      {tables.slice(0, count).map((table) => (
        <TablePreview key={table.id} library={library} table={table} />
      ))}
      {creatures.slice(0, count).map((creature) => (
        <div key={creature.id}>
          <p className="prose">{capitalised(creature.name)}</p>
          <StatLine {...statLine(campaign, creature)} />
        </div>
      ))}
      {spells.slice(0, count).map((spell) => (
        <div key={spell.id}>
          <p className="prose">{spell.name}</p>
          <small>{deedSentence(formOf(spell, editionOf(campaign)), undefined, library.creatures)}</small>
        </div>
      ))}
      {Math.max(tables.length, creatures.length, spells.length) > count && (
        <PlainButton label="Show more" onClick={() => setCount(count * 4)} />
      )}
    </section>
  );
}
