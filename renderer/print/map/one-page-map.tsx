import './map.css';
import './one-page-map.css';
import { type Hex, hexDistance } from '@shared/base/hex/axial';
import { localToScale } from '@shared/base/hex/region';
import { milesAtScale } from '@shared/model/map/hex-map';
import { type KeyedHex, mapKey } from '@shared/views/print/map-key';
import { type CSSProperties, Fragment, memo, type ReactElement, useContext, useMemo } from 'react';
import { keyed } from '../../components/keyed';
import { hexCentre } from '../../map/geometry/hexes';
import { contains } from '../../map/geometry/rectangle';
import type { Measure } from '../../map/lettering/lettering';
import { ManyPages } from '../layout/many-pages';
import { Condensed, OnePage, shortened } from '../layout/one-page';
import { SheetContext, SheetHead } from '../layout/page';
import { planSinglePlates, type SinglePlate } from './atlas';
import { EdgeNumbers } from './hex-numbers';
import { Bearings, LegendItem, legendOf } from './legend';
import { keyBlocks, type MapProps } from './map-pages';
import { useMeasure } from './plate-lettering';
import { PlatePicture } from './plate-picture';

interface MapLevel {
  plan: SinglePlate;
  noteLetters: number;
  keyEntries: number;
  legendEntries: number;
}

const IN_FULL = { noteLetters: Infinity, keyEntries: Infinity, legendEntries: Infinity };
const SHORTER_KEYS = [
  { noteLetters: 160 },
  { noteLetters: 60 },
  ...[60, 45, 36, 28, 22, 17, 13, 10, 7, 4].map((keyEntries) => ({ noteLetters: 60, keyEntries })),
];

/** The legend and key take more room only while that costs none of the land, unless they cannot be fitted otherwise. */
function mapLevels(plans: readonly SinglePlate[]): MapLevel[] {
  const free = plans.filter(({ isWhole }, index) => isWhole || index === 0);
  const shortening = [...free.slice(-1), ...plans.slice(free.length)];
  return [
    ...free.map((plan) => ({ ...IN_FULL, plan })),
    ...shortening.flatMap((plan) => [{}, ...SHORTER_KEYS].map((cuts) => ({ ...IN_FULL, ...cuts, plan }))),
    ...plans.slice(-1).map((plan) => ({ plan, noteLetters: 60, keyEntries: 0, legendEntries: 60 })),
  ];
}

/** The hexes of the key that are on the page. */
function keyInView({ atlas: { scene, ground }, plate }: SinglePlate): KeyedHex[] {
  return mapKey(scene.map, scene.scale).filter(({ hex }) => contains(plate.area, hexCentre(hex, ground.lattice)));
}

/** The `most` nearest the party, still in the order of their numbers. */
function nearestEntries(entries: KeyedHex[], { atlas: { scene, party } }: SinglePlate, most: number): KeyedHex[] {
  const away = (hex: Hex): number => (party ? hexDistance(hex, localToScale(party, scene.scale)) : 0);
  const kept = new Set(entries.toSorted((a, b) => away(a.hex) - away(b.hex)).slice(0, most));
  return entries.filter((entry) => kept.has(entry));
}

const MOST_NAME_LETTERS = 60;

function publicNoteOf({ keys }: KeyedHex): string {
  return keys.map(({ publicNotes }) => publicNotes.trim()).join('\n');
}

/** The players' key, with a line for each hex. */
function ShortKey({ entries, noteLetters }: { entries: KeyedHex[]; noteLetters: number }): ReactElement {
  return (
    <div className="map-short-key">
      {entries.map((entry) => (
        <p key={entry.label}>
          <b>{entry.label}</b>
          <span>
            {entry.places.map(({ id, name, kind }) => (
              <span key={id}>
                <strong>{shortened(name, MOST_NAME_LETTERS)}</strong> <em>{kind}</em>{' '}
              </span>
            ))}
            {shortened(publicNoteOf(entry), noteLetters)}
          </span>
        </p>
      ))}
    </div>
  );
}

/** Most levels differ only in their key, and the picture is slow to draw. */
const Frame = memo(function Frame({ plan: { atlas, plate }, measure }: { plan: SinglePlate; measure: Measure }) {
  return (
    <div className="map-frame">
      <PlatePicture atlas={atlas} area={plate.area} measure={measure} />
      {!atlas.numbersEveryHex && <EdgeNumbers atlas={atlas} area={plate.area} />}
    </div>
  );
});

function Panel({ plan, noteLetters, keyEntries, legendEntries }: MapLevel): ReactElement {
  const { scene, party } = plan.atlas;
  const legend = useMemo(() => legendOf(scene, party !== null), [scene, party]);
  const inView = useMemo(() => (scene.isPlayersMap ? keyInView(plan) : []), [scene, plan]);
  const entries = nearestEntries(inView, plan, keyEntries);
  return (
    <div className="map-panel" data-must-fit>
      <div className="map-legend">
        {keyed(legend.slice(-legendEntries)).map(([key, entry]) => (
          <LegendItem key={key} {...entry} />
        ))}
      </div>
      {entries.length > 0 && <ShortKey entries={entries} noteLetters={noteLetters} />}
      <Condensed
        steps={[
          !plan.isWhole && `only the land ${party ? 'around the party' : 'in the middle'} is shown`,
          entries.some((entry) => publicNoteOf(entry).length > noteLetters) && 'notes are cut short',
          entries.length < inView.length && `the key has the nearest ${entries.length} of ${inView.length} hexes`,
          legend.length > legendEntries && 'the legend is cut short',
        ]}
      />
      <Bearings atlas={plan.atlas} plate={plan.plate} />
    </div>
  );
}

/** The map on one page, upright or turned. The players' key is on it too, and the referee's follows in full. */
export function OnePageMap({ scene, party, caption }: MapProps): ReactElement {
  const { paper } = useContext(SheetContext);
  const measure = useMeasure(scene);
  const levels = useMemo(() => mapLevels(planSinglePlates(scene, party, paper)), [scene, party, paper]);
  const blocks = useMemo(() => (scene.isPlayersMap ? [] : keyBlocks(scene)), [scene]);
  if (!measure) return <div data-is-laying-out="true" />;

  const { map, scale } = scene;
  return (
    <>
      <OnePage levels={levels} className="map-sheet one-page-map" isTurned={({ plan }) => plan.isTurned}>
        {(level) => (
          <div className="map-layout" style={{ '--panel': `${level.plan.panelPixels}px` } as CSSProperties}>
            <SheetHead title={shortened(map.name, 70)}>
              {`${milesAtScale(map, scale)}-mile hexes. ${caption}`.split(/(?<=\.) /).map((sentence) => (
                <Fragment key={sentence}>
                  <span>{sentence}</span>{' '}
                </Fragment>
              ))}
            </SheetHead>
            <Frame plan={level.plan} measure={measure} />
            <Panel {...level} />
          </div>
        )}
      </OnePage>
      {blocks.length > 0 && (
        <ManyPages
          className="map-sheet map-key"
          head={<SheetHead title={map.name} kind="key" />}
          blocks={blocks}
          columns={2}
          pagesBefore={1}
        />
      )}
    </>
  );
}
