import {
  castersAmong,
  keyToParty,
  moraleChecks,
  type PaperFight,
  paperFight,
  powersOnPaper,
  rowOnPaper,
} from '@shared/views/print/fight-sheet';
import { fieldText } from '@shared/views/speech';
import { RuledLines } from '../layout/boxes';
import './fight-sheet.css';
import { counted, listed, withFullStop } from '@shared/base/text/wording';
import { PARTY_SIDE } from '@shared/model/combat/fight';
import type { FightRecord } from '@shared/model/combat/fight-record';
import type { ReactElement } from 'react';
import { Condensed, OnePage, shortened } from '../layout/one-page';
import { SheetHead, type SheetProps } from '../layout/page';
import { hitPointsABox, LEVELS, type Level } from './levels';
import { BLANK_KINDS, BlankKind, Casters, FoeKind, LETTERS, PartyTable } from './sides';

const ROUNDS_TRACKED = 30;

function stepsTaken(paper: PaperFight, level: Level): (string | false)[] {
  const { party, foes } = paper;
  const rows = [...party, ...foes];
  const members = rows.flatMap((row) => row.members);
  const hasLongSpecial = foes.some((row) => powersOnPaper(paper, row).length > level.specialLetters);
  const casters = castersAmong(paper, rows);
  const others = foes.slice(level.mostKinds).reduce((sum, row) => sum + row.members.length, 0);
  return [
    members.some(({ maxHitPoints }) => hitPointsABox(maxHitPoints, level) > 1) &&
      'a box marked ×2 or more is that many hit points',
    level.mostBoxes === 0 && 'foes have a blank in place of boxes',
    rows.some(({ name }) => name.length > level.nameLetters) && 'long names are shortened',
    party.some((row) => rowOnPaper(paper, row).attacks.length > level.attacks) && 'spare weapons are left out',
    hasLongSpecial && `powers are ${level.specialLetters > 0 ? 'shortened' : 'left out'}`,
    !level.hasEffects &&
      level.mostCasters > 0 &&
      casters.some(({ magic }) => magic.some(({ text }) => text)) &&
      'spells are only named',
    casters.some(({ magic }, index) => index >= level.mostCasters || magic.length > level.mostSpells) &&
      `${level.mostCasters > 0 ? 'some ' : ''}spells are left out`,
    foes.some((row) => row.members.length > level.mostMembers) && 'large mobs are summed up',
    others > 0 && `${counted(others, 'foe')} of other kinds are left out`,
    party.length > level.mostFriends && `the last ${party.length - level.mostFriends} of the party are left out`,
  ];
}

function areaText({ fight, foes }: PaperFight, record: FightRecord): string {
  const front = Math.max(
    0,
    ...fight.combatants.flatMap(({ sideId, positionYards }) => (sideId === PARTY_SIDE ? positionYards : [])),
  );
  const yards = Math.min(...foes.map(({ positionYards }) => Math.abs(positionYards - front)));
  const footing = fight.sides.flatMap(({ name, cover, hasHighGround, isSurprised }) => {
    const facts = [
      cover !== 'none' && `${cover} cover`,
      hasHighGround && 'the high ground',
      isSurprised && fight.round <= 1 && 'surprised',
    ];
    const held = facts.filter((fact) => fact !== false);
    return held.length > 0 ? `${shortened(name, 30)}: ${listed(held)}` : [];
  });
  const distance = Number.isFinite(yards) ? [yards > 0 ? `${fieldText(fight, yards)} apart` : 'In melee'] : [];
  return [...distance, ...record.area.map((line) => shortened(line, 80)), ...footing].map(withFullStop).join(' ');
}

function moraleText(paper: PaperFight): string {
  const sideIds = [...new Set(paper.foes.map(({ sideId }) => sideId))];
  const checks = sideIds.slice(0, 1).flatMap((sideId) => moraleChecks(paper, sideId));
  const when = checks.map(({ fallen, cause }) => `${fallen} (${cause})`);
  return `They hold on ${paper.rules.set.morale.dice} at or under their rating.${when.length > 0 ? ` Check when the number fallen reaches ${listed(when)}.` : ''}`;
}

function RoundTrack({ first }: { first: number }): ReactElement {
  const rounds = Array.from({ length: ROUNDS_TRACKED }, (_, index) => first + index);
  return (
    <table className="round-track">
      <tbody>
        {['Round', 'Party', 'Foes'].map((label, line) => (
          <tr key={label}>
            <td>{label}</td>
            {rounds.map((round) => (
              <td key={round} className="figures">
                {line === 0 && round}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FightSheet({ campaign, request }: SheetProps<'fight'>): ReactElement {
  const record = campaign.fights[request.fightId ?? ''];
  const paper = paperFight(campaign, record, request.ruleSetId);
  const { rules, fight, foes } = paper;
  const { dice, isRollUnder, key } = keyToParty(paper);
  const about = [
    record && !record.isPrepared && record.where,
    rules.set.name,
    `${rules.set.roundSeconds}-second rounds`,
  ];
  return (
    <OnePage levels={LEVELS} className="fight-sheet">
      {(level) => (
        <>
          <SheetHead
            title={record ? shortened(record.name, 2 * level.nameLetters) : 'Fight'}
            kind={record ? 'fight sheet' : 'sheet'}
          >
            {about.filter(Boolean).join(' · ')}
          </SheetHead>
          <section style={{ zoom: level.zoom }}>
            <h2>
              The party{' '}
              <small>
                {dice} needed{isRollUnder && ' or less'} in melee with each kind of foe: <b>to hit it</b> / for it to
                hit
              </small>
            </h2>
            <PartyTable paper={paper} level={level} />
            {key.length > 0 && <p className="key-to-figures">{key.join(' ')}</p>}
            <Casters paper={paper} level={level} rows={paper.party} />
          </section>
          <section style={{ zoom: level.zoom }}>
            <h2>The foes</h2>
            {foes.slice(0, level.mostKinds).map((row, index) => (
              <FoeKind key={row.id} paper={paper} level={level} row={row} letter={LETTERS.charAt(index)} />
            ))}
            <Casters paper={paper} level={level} rows={foes.slice(0, level.mostKinds)} />
            {foes.length === 0 &&
              [...LETTERS.slice(0, BLANK_KINDS)].map((letter) => (
                <BlankKind key={letter} rules={rules} letter={letter} />
              ))}
          </section>
          <div className="fight-facts">
            <p>
              <b>The area.</b> {record ? areaText(paper, record) : 'Distance, cover, ground and surprise:'}
            </p>
            <p>
              <b>Morale.</b> {moraleText(paper)}
            </p>
          </div>
          <RoundTrack first={Math.max(1, fight.round)} />
          <RuledLines />
          <Condensed steps={stepsTaken(paper, level)} />
        </>
      )}
    </OnePage>
  );
}
