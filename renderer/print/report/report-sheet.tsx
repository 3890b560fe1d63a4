import { paperReport } from '@shared/views/print/report-sheet';
import { RuledLines } from '../layout/boxes';
import './report-sheet.css';
import { capitalised, counted, listed } from '@shared/base/text/wording';
import type { ReportFigures, ReportRow } from '@shared/views/combat/report';
import { sharesText } from '@shared/views/journal/describe-entry';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import { Condensed, OnePage, shortened } from '../layout/one-page';
import { SheetHead, SheetProblem, type SheetProps } from '../layout/page';
import { SheetTable } from '../layout/sheet-table';
import { HitPointChart } from './hit-point-chart';

const LEVELS = [
  { isTight: false, rows: 40, points: 24, nameLetters: 200, lootLetters: 1500 },
  { isTight: false, rows: 30, points: 14, nameLetters: 200, lootLetters: 1000 },
  { isTight: true, rows: 30, points: 12, nameLetters: 60, lootLetters: 1000 },
  { isTight: true, rows: 24, points: 10, nameLetters: 42, lootLetters: 700 },
  { isTight: true, rows: 20, points: 8, nameLetters: 34, lootLetters: 400 },
  { isTight: true, rows: 18, points: 5, nameLetters: 24, lootLetters: 200 },
  { isTight: true, rows: 10, points: 3, nameLetters: 14, lootLetters: 100 },
];

function totalOf(rows: readonly ReportRow[], figure: keyof ReportFigures): number {
  return rows.reduce((sum, row) => sum + row[figure], 0);
}

function figureCells(rows: readonly ReportRow[]): string[] {
  const hits = `${totalOf(rows, 'hits')} of ${totalOf(rows, 'blows')}`;
  return [
    totalOf(rows, 'hitPointsAtStart'),
    totalOf(rows, 'taken'),
    totalOf(rows, 'healed'),
    totalOf(rows, 'hitPointsAtEnd'),
    hits,
    totalOf(rows, 'dealt'),
  ].map(String);
}

function cellsOf(row: ReportRow & { kind: string; fate: string }, nameLetters: number): string[] {
  const { name, kind } = row;
  return [
    shortened(name, nameLetters),
    shortened(kind, nameLetters + 10),
    capitalised(row.fate),
    ...figureCells([row]),
  ];
}

/** The `most` heaviest, still in their first order. */
function heaviest<Item>(items: readonly Item[], most: number, weigh: (item: Item) => number): Item[] {
  const kept = new Set(items.toSorted((a, b) => weigh(b) - weigh(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}

export function ReportSheet({ campaign, request }: SheetProps<'report'>): ReactElement {
  const record = Object.hasOwn(campaign.fights, request.fightId) ? campaign.fights[request.fightId] : undefined;
  if (!record) return <SheetProblem text="That fight is no longer in the campaign." />;
  const { state, spoils } = record;
  const { title, about, outcome, ...report } = paperReport(campaign, record, request);
  const [party, foes] = [report.rows.filter(({ isParty }) => isParty), report.rows.filter(({ isParty }) => !isParty)];
  const headlines = {
    'Damage dealt': totalOf(foes, 'taken'),
    'Damage taken': totalOf(party, 'taken'),
    'Foes felled': totalOf(foes, 'fallen'),
    'Party fallen': totalOf(party, 'fallen'),
    Experience: report.experience,
  };

  return (
    <OnePage levels={LEVELS} className="report">
      {({ isTight, nameLetters, lootLetters, ...most }) => {
        const rows = heaviest(report.rows, most.rows, ({ dealt, taken }) => dealt + taken);
        const rest = report.rows.filter((row) => !rows.includes(row));
        const restCells =
          rest.length > 0
            ? [[`${rest.length} others`, '', `${totalOf(rest, 'fallen')} down`, ...figureCells(rest)]]
            : [];
        const points = heaviest(report.turningPoints, most.points, ({ weight }) => weight);
        const named = <Item extends { name: string }>(items: readonly Item[]): Item[] =>
          items.slice(0, most.rows).map((item) => ({ ...item, name: shortened(item.name, nameLetters) }));
        const fallen = named(party.filter((row) => row.fallen > 0)).map(({ name, fate }) => `${name} (${fate})`);
        return (
          <div className="report-body" data-is-tight={isTight} data-must-fit>
            <SheetHead title={shortened(title, 2 * nameLetters)}>{about.join(' · ')}</SheetHead>
            <p className="report-outcome">
              {shortened(outcome, 3 * nameLetters)} after {counted(state.round, 'round')}.
            </p>
            <dl className="report-headlines">
              {Object.entries(headlines).map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <section className="report-rows">
              <h2>Who fought</h2>
              <SheetTable
                columns={['Name', '', 'Fate', 'Hp before', 'Taken', 'Healed', 'Hp after', 'Hits', 'Dealt']}
                rows={[...rows.map((row) => cellsOf(row, nameLetters)), ...restCells]}
                wordColumns={3}
              />
            </section>
            <section>
              <h2>Hit points by round</h2>
              <HitPointChart sides={named(report.sides)} height={isTight ? 110 : 170} />
            </section>
            {points.length > 0 && (
              <section>
                <h2>Turning points</h2>
                <ol className="report-points">
                  {keyed(points).map(([key, { round, text }]) => (
                    <li key={key}>
                      <b>{points[key - 1]?.round === round ? '' : `Round ${round}`}</b>{' '}
                      <span>{shortened(text, 80 + 2 * nameLetters)}</span>
                    </li>
                  ))}
                </ol>
              </section>
            )}
            <section>
              <h2>The fallen and the spoils</h2>
              <p>
                <b>Fallen:</b> {listed(fallen) || 'none of the party'}.
              </p>
              {spoils && spoils.shares.length > 0 && (
                <p>
                  <b>Experience:</b> {sharesText(named(spoils.shares))}.
                </p>
              )}
              {spoils?.loot && (
                <p>
                  <b>Loot:</b> {shortened(spoils.loot, lootLetters)}
                </p>
              )}
            </section>
            <RuledLines />
            <Condensed
              steps={[
                rest.length > 0 && `the ${rest.length} least busy share a row`,
                points.length < report.turningPoints.length &&
                  `${points.length} of ${report.turningPoints.length} turning points are told`,
                report.rows.some(({ name }) => name.length > nameLetters) && 'long names are shortened',
                (spoils?.loot.length ?? 0) > lootLetters && 'the loot is cut short (the journal has it all)',
              ]}
            />
          </div>
        );
      }}
    </OnePage>
  );
}
