import { hitDiceText } from '@shared/bestiary/creature';
import type { FightRecord } from '@shared/combat/fight-record';
import { type ReportRow, reportOf } from '@shared/combat/report';
import { outcomeText } from '@shared/combat/rounds';
import { sharesText } from '@shared/journal/describe-entry';
import { describeCharacter } from '@shared/party/character';
import { ruleSetById } from '@shared/rule-sets/registry';
import { capitalised, counted } from '@shared/text/wording';
import { type Calendar, dateText, timeText, travelDayAt } from '@shared/travel/calendar';
import type { ReactElement } from 'react';
import { keyed } from '../components/keyed';
import { HitPointChart } from './hit-point-chart';
import { SheetTable } from './sheet-table';

/** What fits on one page of either paper. */
const MOST_ROWS = 18;
const MOST_TURNING_POINTS = 10;

const GONE = { fled: 'fled', surrendered: 'gave up', left: 'left' };

function fateOf({ count, fallen, isDead, presence, hitPointsAtStart, hitPointsAtEnd }: ReportRow): string {
  const gone = presence === 'fighting' ? null : GONE[presence];
  if (count > 1) return `${fallen} of ${count} fell${gone ? `, ${count - fallen} ${gone}` : ''}`;
  if (fallen > 0) return isDead ? 'Fell' : 'Unconscious';
  if (gone) return capitalised(gone);
  return hitPointsAtEnd < hitPointsAtStart ? 'Wounded' : 'Untouched';
}

function cellsOf(row: ReportRow): string[] {
  const { name, sheet, count, hitPointsAtStart, hitPointsAtEnd, blows, hits, dealt, taken } = row;
  const what =
    sheet.kind === 'character'
      ? describeCharacter(sheet.character)
      : `${count} of ${hitDiceText(sheet.creature.hitDice)} HD`;
  return [
    name,
    what,
    fateOf(row),
    ...[hitPointsAtStart, hitPointsAtEnd, `${hits} of ${blows}`, dealt, taken].map(String),
  ];
}

/** The `most` heaviest, still in their first order. */
function heaviest<Item>(items: readonly Item[], most: number, weigh: (item: Item) => number): Item[] {
  const kept = new Set(items.toSorted((a, b) => weigh(b) - weigh(a)).slice(0, most));
  return items.filter((item) => kept.has(item));
}

export function ReportSheet({ record, calendar }: { record: FightRecord; calendar: Calendar }): ReactElement {
  const { state, beganAt, spoils } = record;
  const report = reportOf(record);
  const rows = heaviest(report.rows, MOST_ROWS, ({ dealt, taken }) => dealt + taken);
  const points = heaviest(report.turningPoints, MOST_TURNING_POINTS, ({ weight }) => weight);
  const total = (isParty: boolean, figure: 'dealt' | 'taken' | 'fallen'): number =>
    report.rows.reduce((sum, row) => sum + (row.isParty === isParty ? row[figure] : 0), 0);
  const headlines = {
    'Damage dealt': total(false, 'taken'),
    'Damage taken': total(true, 'taken'),
    'Foes felled': total(false, 'fallen'),
    'Party fallen': total(true, 'fallen'),
    Experience: report.experience,
  };
  const condensed = [
    rows.length < report.rows.length && `the ${rows.length} busiest of ${report.rows.length} combatants`,
    points.length < report.turningPoints.length && `${points.length} of ${report.turningPoints.length} turning points`,
  ].filter(Boolean);

  return (
    <>
      <header className="sheet-head">
        <h1>{record.name}</h1>
        <p>
          {dateText(calendar, travelDayAt(beganAt))}, {timeText(beganAt)} · {record.where} ·{' '}
          {ruleSetById(state.rules.ruleSetId).name}
        </p>
      </header>
      <div className="report">
        <p className="report-outcome">
          {outcomeText(state)} after {counted(state.round, 'round')}.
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
            columns={['Name', '', 'Fate', 'Hp before', 'Hp after', 'Hits', 'Dealt', 'Taken']}
            rows={rows.map(cellsOf)}
            wordColumns={3}
          />
        </section>
        <section>
          <h2>Hit points by round</h2>
          <HitPointChart sides={report.sides} />
        </section>
        {points.length > 0 && (
          <section>
            <h2>Turning points</h2>
            <ol className="report-points">
              {keyed(points).map(([key, { round, text }]) => (
                <li key={key}>
                  <b>{points[key - 1]?.round === round ? '' : `Round ${round}`}</b> <span>{text}</span>
                </li>
              ))}
            </ol>
          </section>
        )}
        {condensed.length > 0 && <p>Condensed to fit the page: {condensed.join(', and ')}.</p>}
        <section className="report-notes">
          <h2>Spoils and notes</h2>
          {spoils && spoils.shares.length > 0 && <p>Experience: {sharesText(spoils.shares)}.</p>}
          {spoils?.loot && <p>Loot: {spoils.loot}</p>}
        </section>
      </div>
    </>
  );
}
