import '../map/map.css';
import './recap-sheet.css';
import { orRefusal } from '@shared/base/refusal';
import { nightNumbered, type Recap, type RecapSection, recapOf } from '@shared/views/nights/recap';
import { type CSSProperties, type ReactElement, useMemo } from 'react';
import { keyed } from '../../components/keyed';
import type { Scene } from '../../map/sheet/scene';
import { Condensed, OnePage, shortened } from '../layout/one-page';
import { SheetProblem, type SheetProps } from '../layout/page';
import { useMeasure } from '../map/plate-lettering';
import { WayMap } from './way-map';

interface Level {
  mapPixels: number;
  points: number;
  columns: number;
  lines: number;
  letters: number;
}

const IN_FULL = { lines: Infinity, letters: Infinity };
const SMALLEST = { mapPixels: 250, points: 9, columns: 3 };

/** The map gives up room first, then the type, and the words last. */
const LEVELS: Level[] = [
  ...[640, 580, 520, 460, 400].map((mapPixels) => ({ ...IN_FULL, mapPixels, points: 11, columns: 2 })),
  ...[400, 340, 290].map((mapPixels) => ({ ...IN_FULL, mapPixels, points: 10, columns: 2 })),
  { ...IN_FULL, ...SMALLEST },
  ...[Infinity, 60, 40, 28, 20, 16, 13, 10, 8, 7, 6, 5].map((lines) => ({ ...SMALLEST, lines, letters: 200 })),
  ...[5, 4].map((lines) => ({ ...SMALLEST, lines, letters: 120 })),
  ...[4, 3, 2, 1].map((lines) => ({ ...SMALLEST, lines, letters: 70 })),
];

function Section({ section: { part, heading, lines }, level }: { section: RecapSection; level: Level }): ReactElement {
  const more = lines.length - level.lines;
  return (
    <section data-part={part}>
      <h2>{heading}</h2>
      <ul>
        {keyed(lines.slice(0, level.lines)).map(([key, line]) => (
          <li key={key}>{shortened(line, level.letters)}</li>
        ))}
      </ul>
      {more > 0 && <i>… and {more} more.</i>}
    </section>
  );
}

function RecapPage({ recap, drawMap }: { recap: Recap; drawMap?(pixels: number): ReactElement }): ReactElement {
  const sections = recap.sections.filter(({ lines }) => lines.length > 0);
  return (
    <OnePage levels={LEVELS} className="map-sheet recap-sheet">
      {(level) => (
        <>
          <header className="recap-head" data-is-long={recap.title.length > 40}>
            <p>{shortened(recap.campaignName, 60)}</p>
            <h1>{recap.title}</h1>
            <p>{shortened(recap.facts.join(' · '), 200)}</p>
          </header>
          {drawMap?.(level.mapPixels)}
          <div
            className="recap-words"
            style={{ '--points': `${level.points}pt`, columnCount: level.columns } as CSSProperties}
          >
            {sections.map((section) => (
              <Section key={section.part} section={section} level={level} />
            ))}
          </div>
          <Condensed
            steps={[
              sections.some(({ lines }) => lines.length > level.lines) && 'lists are cut short',
              sections.some(({ lines }) => lines.some(({ length }) => length > level.letters)) &&
                'long lines are cut short',
            ]}
          />
        </>
      )}
    </OnePage>
  );
}

function MappedRecap({ recap, known }: { recap: Recap; known: NonNullable<Recap['map']> }): ReactElement {
  const { map, terrains, scale, ways } = known;
  const scene = useMemo(
    (): Scene => ({ map, terrains, scale, theme: 'light', isPlayersMap: true }),
    [map, terrains, scale],
  );
  const measure = useMeasure(scene);
  if (!measure) return <div data-is-laying-out="true" />;
  const caption = shortened(recap.whereabouts, 90);
  return <RecapPage recap={recap} drawMap={(height) => <WayMap {...{ scene, ways, height, measure, caption }} />} />;
}

/** Drawn from the recap alone, so no secret can reach it. */
export function RecapSheet({ campaign, request: { night, showsTrueNames } }: SheetProps<'recap'>): ReactElement {
  const recap = useMemo(
    () => orRefusal(() => recapOf(campaign, nightNumbered(campaign, night), { showsTrueNames })),
    [campaign, night, showsTrueNames],
  );
  if (typeof recap === 'string') return <SheetProblem text={recap} />;
  return recap.map ? <MappedRecap recap={recap} known={recap.map} /> : <RecapPage recap={recap} />;
}
