import './area-sketch.css';
import './encounter.css';
import { timeText } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Encounter, LineName } from '@shared/model/encounters/encounter';
import { type ShownCard, shownSides } from '@shared/views/encounters/card';
import { EyeOff, Feather, Footprints, Handshake, MessageCircle, PawPrint, Rabbit, Swords, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { forecastAction } from '../../actions/shared-actions';
import { ActionButtons, ActionMenu } from '../../components/action-button';
import { StatLine } from '../../components/figures';
import { NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { CardTables } from './card-tables';
import { EncounterLineRow } from './encounter-line';
import { keepPersonAction, PersonOnCard } from './person-on-card';

interface Point {
  x: number;
  y: number;
}

const [WIDTH, HEIGHT] = [340, 190];
const MIDDLE: Point = { x: WIDTH / 2, y: 88 };
const RULER_Y = 170;
const MOST_FIGURES = 20;
const FIGURES_A_RANK = 5;
const FARTHEST_YARDS = 120;

/** Seen from above, with the party facing right: its left is at the top. */
function spotsFor(yards: number): Record<string, Point> {
  const reach = 30 + 82 * Math.sqrt(Math.min(1, yards / FARTHEST_YARDS));
  return {
    party: { ...MIDDLE, x: MIDDLE.x - reach },
    foes: { ...MIDDLE, x: MIDDLE.x + reach },
    centre: MIDDLE,
    left: { ...MIDDLE, y: 30 },
    right: { ...MIDDLE, y: 138 },
  };
}

/** Hachures run downhill, as on an old map: outward from a rise and inward to a hollow. */
function Slope({ at, isHollow, isWide }: { at: Point; isHollow: boolean; isWide: boolean }): ReactElement {
  const [rx, ry] = isWide ? [58, 15] : [26, 40];
  const strokes = Array.from({ length: 36 }, (_, index) => {
    const [cos, sin] = [Math.cos((index * Math.PI) / 18), Math.sin((index * Math.PI) / 18)];
    const length = (index % 2 === 0 ? 9 : 5) * (isHollow ? -1 : 1);
    return `M${at.x + rx * cos} ${at.y + ry * sin}l${length * cos} ${length * sin}`;
  });
  return (
    <g className="slope">
      <ellipse cx={at.x} cy={at.y} rx={rx} ry={ry} />
      <path d={strokes.join('')} />
    </g>
  );
}

const ROCK = 'm-7 4 2-8 6-3 6 5 0 6-6 3z';
const BUSH = 'm-6 4a4 4 0 0 1-1-7a4.5 4.5 0 0 1 7-3a4.5 4.5 0 0 1 7 3a4 4 0 0 1-1 7a7 7 0 0 1-12 0z';

function Cover({ at, isHard, isAcross }: { at: Point; isHard: boolean; isAcross: boolean }): ReactElement {
  const clumps = [-24, -8, 8, 24].map((along, index) => {
    const aside = index % 2 === 0 ? -2 : 2;
    return isAcross ? `M${at.x + aside} ${at.y + along}` : `M${at.x + along} ${at.y + aside}`;
  });
  return (
    <path className={isHard ? 'rocks' : 'bushes'} d={clumps.map((start) => start + (isHard ? ROCK : BUSH)).join('')} />
  );
}

interface SideProps {
  at: Point;
  count: number;
  /** 1 for the side whose ranks build to the right. */
  backwards: 1 | -1;
  label: string;
  isSurprised: boolean;
}

function Side({ at, count, backwards, label, isSurprised }: SideProps): ReactElement {
  const shown = Math.min(count, MOST_FIGURES);
  const figures = Array.from({ length: shown }, (_, index) => {
    const rank = Math.floor(index / FIGURES_A_RANK);
    const inRank = Math.min(FIGURES_A_RANK, shown - rank * FIGURES_A_RANK);
    return { x: at.x + backwards * rank * 10, y: at.y + ((index % FIGURES_A_RANK) - (inRank - 1) / 2) * 11 };
  });
  const textAt = { x: at.x + backwards * 12, textAnchor: 'middle' } as const;
  return (
    <g className={backwards === 1 ? 'foes' : 'party'}>
      {keyed(figures).map(([key, { x, y }]) => (
        <circle key={key} cx={x} cy={y} r={3.8} />
      ))}
      <text {...textAt} y={at.y + 62}>
        {label}
      </text>
      {isSurprised && (
        <text {...textAt} y={at.y - 55} className="remark">
          surprised
        </text>
      )}
    </g>
  );
}

function AreaSketch({ campaign, encounter }: { campaign: Campaign; encounter: Encounter }): ReactElement {
  const { cover, elevation, visibility } = encounter.lines;
  const { yards, distance, ...sides } = shownSides(campaign, encounter);
  const spots = spotsFor(yards);
  const { party = MIDDLE, foes = MIDDLE } = spots;
  const [slopeKind, slopeWhere = ''] = elevation?.tag?.split('-') ?? [];
  const [coverKind, , coverWhere = ''] = cover?.tag?.split('-') ?? [];
  /** Cover stands before a side, and a rise under the whole of it. */
  const toward = (where: string, pixels: number): Point | undefined => {
    const spot = Object.hasOwn(spots, where) ? spots[where] : undefined;
    return spot && { ...spot, x: spot.x + Math.sign(MIDDLE.x - spot.x) * pixels };
  };
  const [slopeAt, coverAt] = [toward(slopeWhere, -8), toward(coverWhere, 20)];
  const words = [distance, cover?.text, elevation?.text, visibility?.text].filter(Boolean).join('. ');
  return (
    <svg className="area-sketch" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`The area: ${words}`}>
      {slopeAt && <Slope at={slopeAt} isHollow={slopeKind === 'lower'} isWide={slopeAt.y !== MIDDLE.y} />}
      {visibility?.tag === 'obscured' && (
        <path
          className="mist"
          d={[52, 70, 106, 124].map((y, index) => `M${108 + 14 * (index % 2)} ${y}q14-7 28 0t28 0t28 0t28 0`).join('')}
        />
      )}
      {coverAt && <Cover at={coverAt} isHard={coverKind === 'hard'} isAcross={coverAt.y === MIDDLE.y} />}
      <Side at={party} {...sides.party} backwards={-1} label="Party" />
      <Side at={foes} {...sides.foes} backwards={1} label="They" />
      <path className="ruler" d={`M${party.x} ${RULER_Y - 8}v6H${foes.x}v-6`} />
      <text x={MIDDLE.x} y={RULER_Y + 12} textAnchor="middle">
        {distance}
      </text>
    </svg>
  );
}

/** The ways of settling a card. */
function cardChoices({ encounter, isMeeting }: ShownCard, minutes: number): UiAction[] {
  const encounterId = encounter.id;
  const settle = { type: 'settle-encounter', encounterId, minutes } as const;
  const chase = { type: 'chase-encounter', encounterId } as const;
  const dismiss: UiAction = {
    id: 'dismiss-encounter',
    label: 'Dismiss',
    icon: X,
    keys: ['d'],
    does: { ...settle, outcome: 'dismissed', minutes: 0 },
  };
  if (!isMeeting) {
    return [
      { id: 'note-encounter', label: 'Go on', icon: Feather, keys: ['o'], does: { ...settle, outcome: 'noted' } },
      { id: 'make-meeting', label: 'Meet', icon: PawPrint, keys: ['e'], does: { type: 'make-meeting', encounterId } },
      dismiss,
    ];
  }
  const talk = { id: 'talk', keys: ['t'] };
  return [
    encounter.isTalking
      ? { ...talk, label: 'Part', icon: Handshake, does: { ...settle, outcome: 'talked', minutes: 0 } }
      : { ...talk, label: 'Talk', icon: MessageCircle, does: { type: 'begin-talking', encounterId, minutes } },
    { id: 'avoid', label: 'Avoid', icon: EyeOff, keys: ['a'], does: { ...settle, outcome: 'avoided' } },
    { id: 'run', label: 'Run', icon: Rabbit, keys: ['r'], does: { ...chase, quarry: 'party' } },
    { id: 'chase', label: 'Chase', icon: Footprints, keys: ['c'], does: { ...chase, quarry: 'foes' } },
    { id: 'fight', label: 'Fight', icon: Swords, keys: ['f'], does: { type: 'fight-encounter', encounterId } },
    dismiss,
  ];
}

function keepingActions({ encounter, who, person, isMeeting }: ShownCard): UiAction[] {
  const byName = isMeeting && (!person || person.isFaction) ? [keepPersonAction(encounter.id)] : [];
  if (!who || encounter.inside?.isAtHome) return byName;
  const keep = { type: 'keep-encounter', encounterId: encounter.id } as const;
  return [
    ...byName,
    ...(who.hasLair || encounter.inside
      ? []
      : [{ id: 'keep-lair', label: 'Keep as a lair', does: { ...keep, asLair: true } }]),
    ...(who.isBand ? [] : [{ id: 'keep-band', label: 'Remember them', does: { ...keep, asLair: false } }]),
  ];
}

interface Props {
  campaign: Campaign;
  card: ShownCard;
}

function Lines({ campaign, card: { encounter }, names }: Props & { names: LineName[] }): ReactElement {
  return (
    <ul>
      {names.map((name) => {
        const line = encounter.lines[name];
        return (
          line && <EncounterLineRow key={name} campaign={campaign} encounter={encounter} name={name} line={line} />
        );
      })}
    </ul>
  );
}

export function EncounterCard({ campaign, card }: Props): ReactElement {
  const { encounter, isMeeting, who, watchers, person } = card;
  const [firstPersonId] = useState(person?.id);
  const [minutes, setMinutes] = useState(10);
  const choices = cardChoices(card, minutes);
  const keeping = keepingActions(card);
  const forecast = isMeeting ? [forecastAction({ encounterId: encounter.id })] : [];
  useActions('Encounter', [...choices, ...keeping, ...forecast]);

  function changeMinutes(typed: number): string | null {
    if (!Number.isInteger(typed) || typed < 0 || typed > 1440) return 'Use a whole number from 0 to 1440.';
    setMinutes(typed);
    return null;
  }

  return (
    <section className="stack encounter-card" aria-label="Encounter">
      <header>
        <h3>
          {encounter.isTalking ? 'Talking' : 'Encounter'} · {timeText(encounter.minute)} · {encounter.where}
        </h3>
        <div className="row">
          <h2 className="grows">{card.title}</h2>
          <ActionButtons actions={forecast} />
          {keeping.length > 0 && <ActionMenu label="Keep these creatures" actions={keeping} />}
        </div>
        <CardTables campaign={campaign} card={card} />
      </header>
      {person && (
        <PersonOnCard
          key={person.id}
          person={person}
          isJustKept={person.id !== firstPersonId && encounter.person?.isNew === true}
        />
      )}
      {who?.text && (
        <p className="prose" data-testid={who.isBand ? 'band' : undefined}>
          {who.text}
        </p>
      )}
      {who?.stats && <StatLine {...who.stats} />}
      {watchers && <small>On watch: {watchers}. The rest are asleep and unarmoured.</small>}
      <Lines campaign={campaign} card={card} names={card.lines} />
      {card.hasNewThread && <small>This thread is new. Unless you dismiss it, it joins the open threads.</small>}
      <footer className="stack encounter-foot">
        <div className="encounter-choices">
          <ActionButtons actions={choices} />
        </div>
        {encounter.isTalking ? (
          <small>They are talking. Part when it is over, unless it turns sour.</small>
        ) : (
          <small className="row">
            {isMeeting ? 'Talking or avoiding takes' : 'This takes'}
            <NumberField label="Minutes taken" value={minutes} onCommit={changeMinutes} />
            minutes
          </small>
        )}
      </footer>
      {card.areaLines.length > 0 && (
        <div className="floats encounter-area">
          <AreaSketch campaign={campaign} encounter={encounter} />
          <Lines campaign={campaign} card={card} names={card.areaLines} />
        </div>
      )}
    </section>
  );
}
