import { minus } from '@shared/base/text/wording';
import { hitDiceText } from '@shared/model/bestiary/creature';
import type { Combatant, Member } from '@shared/model/combat/fight';
import {
  castersAmong,
  conditionsOnPaper,
  neededOnPaper,
  type PaperFight,
  powersOnPaper,
  rowOnPaper,
  savesHeading,
} from '@shared/views/print/fight-sheet';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import { Boxes } from '../layout/boxes';
import { shortened } from '../layout/one-page';
import { hitPointsABox, type Level } from './levels';

interface HitPointTrackProps {
  member: Member;
  level: Level;
  isNumbered?: boolean;
}

function boxesARow({ mostBoxes }: Level): number {
  return mostBoxes > 10 ? 20 : 10;
}

/** The width of the widest track, so that a mob's tracks line up in columns. */
function trackMillimetres(members: readonly Member[], level: Level): number {
  const widths = members.map(({ maxHitPoints }) => {
    const size = hitPointsABox(maxHitPoints, level);
    const boxes = Math.min(boxesARow(level), Math.ceil(maxHitPoints / size)) * 2.25 + (size > 1 ? 7 : 0);
    return 10 + (level.mostBoxes === 0 ? 7 : boxes);
  });
  return Math.max(...widths);
}

function HitPointTrack({
  member: { number, hitPoints, maxHitPoints },
  level,
  isNumbered,
}: HitPointTrackProps): ReactElement {
  const size = hitPointsABox(maxHitPoints, level);
  const count = Math.ceil(maxHitPoints / size);
  return (
    <span className="hit-point-track">
      {isNumbered && <i>{number}</i>}
      <b>{minus(hitPoints)}</b>
      {isNumbered && level.mostBoxes === 0 ? (
        <span className="blank" />
      ) : (
        <>
          <Boxes count={count} crossed={count - Math.ceil(Math.max(0, hitPoints) / size)} perRow={boxesARow(level)} />
          {size > 1 && <span>×{size}</span>}
        </>
      )}
    </span>
  );
}

export const LETTERS = 'ABCDEFGH';
export const BLANK_KINDS = 4;

interface Props {
  paper: PaperFight;
  level: Level;
}

function attackTexts({ paper, level }: Props, row: Combatant, most: number): string[] {
  const attacks = rowOnPaper(paper, row).attacks.slice(0, most);
  return attacks.map(({ name, text }) => `${shortened(name, level.nameLetters)} ${text}`);
}

function Conditions({ row, level }: { row: Combatant; level: Level }): ReactElement | null {
  const text = conditionsOnPaper(row).join(', ');
  return text ? (
    <>
      <em className="conditions">{shortened(text, 3 * level.nameLetters)}</em>{' '}
    </>
  ) : null;
}

export function PartyTable({ paper, level }: Props): ReactElement {
  const { party } = paper;
  const foes = paper.foes.slice(0, level.mostKinds);
  const hasSaves = savesHeading(paper) !== null;
  const letters = [...LETTERS.slice(0, foes.length || BLANK_KINDS)];
  const needed = (attacker?: Combatant, defender?: Combatant): string => {
    const number = attacker && defender ? neededOnPaper(paper, attacker, defender) : undefined;
    if (number === 'sure') return 'any';
    return number === undefined ? '' : number === null ? '–' : minus(number);
  };
  return (
    <table className="fight-party">
      <thead>
        <tr>
          <td>Name and attacks</td>
          {(party[0] ? rowOnPaper(paper, party[0]).figures : []).map(({ label }) => (
            <td key={label} className="figures">
              {label}
            </td>
          ))}
          {hasSaves && <td className="figures">Saves</td>}
          <td>Hit points</td>
          {letters.map((letter) => (
            <td key={letter} className="figures needs">
              {letter}
            </td>
          ))}
        </tr>
      </thead>
      <tbody>
        {party.slice(0, level.mostFriends).map((row) => (
          <tr key={row.id}>
            <td className="who">
              <b>{shortened(row.name, level.nameLetters)}</b> <Conditions row={row} level={level} />
              <span>{attackTexts({ paper, level }, row, level.attacks).join('; ')}</span>
            </td>
            {rowOnPaper(paper, row).figures.map(({ label, text }) => (
              <td key={label} className="figures">
                {text}
              </td>
            ))}
            {hasSaves && <td className="figures">{rowOnPaper(paper, row).saves}</td>}
            <td className="tracks">
              {row.members.slice(0, level.mostMembers).map((member) => (
                <HitPointTrack key={member.number} member={member} level={level} />
              ))}
            </td>
            {letters.map((letter, index) => (
              <td key={letter} className="figures needs" data-is-blank={foes.length === 0}>
                <b>{needed(row, foes[index])}</b>/{needed(foes[index], row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const MOST_USE_BOXES = 6;

export function Casters({ paper, level, rows }: Props & { rows: Combatant[] }): ReactElement {
  return (
    <div className="casters" data-has-effects={level.hasEffects}>
      {castersAmong(paper, rows)
        .slice(0, level.mostCasters)
        .map(({ id, name, magic }) => (
          <p key={id}>
            <b>{shortened(name, level.nameLetters)}</b>
            {keyed(magic.slice(0, level.mostSpells)).map(([key, { name: called, left, text }]) => (
              <span key={key}>
                {left !== null && left <= MOST_USE_BOXES && <Boxes count={left} />}{' '}
                <b>{shortened(called, level.nameLetters)}</b>
                {left !== null && left > MOST_USE_BOXES && ` (${left})`} {level.hasEffects && text}
              </span>
            ))}
          </p>
        ))}
    </div>
  );
}

export function FoeKind({ paper, level, row, letter }: Props & { row: Combatant; letter: string }): ReactElement {
  const { sheet, members, name, isLeader } = row;
  const { figures, saves, morale } = rowOnPaper(paper, row);
  const numbers = [...figures, ...morale].map(({ label, text }) => `${label} ${text}`);
  const creature = sheet.kind === 'creature' ? sheet.creature : null;
  const special = level.specialLetters > 0 ? shortened(powersOnPaper(paper, row), level.specialLetters) : '';
  const hitDice = creature ? [`HD ${hitDiceText(creature.hitDice)}`] : [];
  return (
    <div className="fight-kind">
      <span className="kind-letter">{letter}</span>
      <p>
        <b className="kind-name">
          {members.length > 1 && `${members.length} `}
          {shortened(name, level.nameLetters)}
          {isLeader && ' (leader)'}
        </b>{' '}
        <Conditions row={row} level={level} />
        {[...hitDice, ...numbers, `Saves ${saves}`].join(' · ')} ·{' '}
        <b>{attackTexts({ paper, level }, row, level.attacks + 1).join(' or ')}</b> <i>{special}</i>
      </p>
      <div
        className="kind-tracks"
        style={{ gridTemplateColumns: `repeat(auto-fill, minmax(${trackMillimetres(members, level)}mm, 1fr))` }}
      >
        {keyed(members.slice(0, level.mostMembers)).map(([key, member]) => (
          <HitPointTrack key={key} member={member} level={level} isNumbered />
        ))}
        {members.length > level.mostMembers && (
          <span className="kind-rest">
            and {members.length - level.mostMembers} more, with{' '}
            {members.slice(level.mostMembers).reduce((sum, { hitPoints }) => sum + hitPoints, 0)} hit points in all
          </span>
        )}
      </div>
    </div>
  );
}

export function BlankKind({ rules, letter }: Pick<PaperFight, 'rules'> & { letter: string }): ReactElement {
  return (
    <div className="fight-kind is-blank">
      <span className="kind-letter">{letter}</span>
      <p>
        {['Name', 'HD', rules.set.attack.name ?? 'THAC0', rules.set.defence.name, 'MV', 'Morale', 'Attacks'].map(
          (label) => (
            <span key={label} className="blank">
              {label}
            </span>
          ),
        )}
      </p>
      <div className="kind-tracks">
        {[1, 2, 3, 4, 5].map((number) => (
          <span key={number} className="hit-point-track">
            <i>{number}</i>
            <Boxes count={20} perRow={10} />
          </span>
        ))}
      </div>
    </div>
  );
}
