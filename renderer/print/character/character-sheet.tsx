import './character-sheet.css';
import { counted, listed, minus, signed } from '@shared/base/text/wording';
import { bodyOf, type Character } from '@shared/model/party/character';
import { type PaperCharacter, paperCharacter } from '@shared/views/print/character-sheet';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import { Boxes } from '../layout/boxes';
import { Condensed, OnePage, shortened } from '../layout/one-page';
import { SheetProblem, type SheetProps } from '../layout/page';
import { SheetTable } from '../layout/sheet-table';
import { attacksShown, fitList, fitNotes, LEVELS, type Level } from './levels';
import { Fields, List, Panel } from './panels';

const COLUMNS = ['Attack', 'To hit', 'Damage', 'Rate', 'Range in yards', 'Shots left'];
const FEWEST_ROWS = 6;

function withPlus(name: string, plus: number): string {
  return plus === 0 ? name : `${name} ${signed(plus)}`;
}

function Weapons({ character, paper, level }: Subject & { level: Level }): ReactElement {
  const rows = attacksShown(character ? paper.attacks : [], level).map(({ name, isSpecialist, cells }) => [
    `${shortened(name, level.nameLetters)}${isSpecialist ? ' (specialist)' : ''}`,
    ...cells,
  ]);
  const spare = Array.from({ length: Math.max(0, FEWEST_ROWS - rows.length) }, () => COLUMNS.map(() => ''));
  return (
    <section className="weapons" data-is-crowded={rows.length > 10}>
      <h2>Weapons and armour</h2>
      <SheetTable columns={COLUMNS} rows={[...rows, ...spare]} wordColumns={1} />
      <Fields
        fields={[
          ['Armour', character && withPlus(paper.armour, character.armour.plus), 3],
          ['Shield', character && withPlus(paper.shield, character.shield.plus), 2],
          ['Ring or cloak', character?.protectionPlus ? signed(character.protectionPlus) : '', 2],
          ['Carried', character && paper.carried, 2],
          ['Load', character && paper.load, 3],
        ]}
      />
      {character && paper.remarks.length > 0 && <p className="fallbacks">{paper.remarks.join(' ')}</p>}
    </section>
  );
}

const FRAMES = {
  tablet: 'M3 .5h14a2.5 2.5 0 0 0 2.5 2.5v8a2.5 2.5 0 0 0-2.5 2.5h-14a2.5 2.5 0 0 0-2.5-2.5v-8a2.5 2.5 0 0 0 2.5-2.5z',
  shield: 'M10 .4q3 1.4 6.3 1.2v4.4q0 5-6.3 7.6q-6.3-2.6-6.3-7.6v-4.4q3.3.2 6.3-1.2z',
  square: 'M4 1h12v12h-12z',
  ring: 'M4 7a6 6 0 0 0 12 0a6 6 0 0 0-12 0z',
};

const BOXES_A_ROW = 40;
const MOST_BOXES = 160;
const BLANK_BOXES = 80;
const MOST_SKILL_LETTERS = 24;

/** With no character, the labels are printed and the figures are left for a pencil. */
interface Subject {
  character: Character | undefined;
  paper: PaperCharacter;
}

function Score({ label, value, frame }: { label: string; value?: string; frame: keyof typeof FRAMES }): ReactElement {
  return (
    <p className="score" data-frame={frame} data-is-long={(value?.length ?? 0) > 4 && frame === 'square'}>
      <svg viewBox="0 0 20 14" aria-hidden="true">
        <path d={FRAMES[frame]} />
      </svg>
      <small>{label}</small> <strong>{value}</strong>
    </p>
  );
}

function Abilities({ character, paper }: Subject): ReactElement {
  return (
    <div className="scores">
      {paper.abilities.map(({ label, text }) => (
        <Score key={label} frame="tablet" label={label} value={character && text} />
      ))}
    </div>
  );
}

function CombatFigures({ character, paper: { defence, figures, saves } }: Subject): ReactElement {
  const score = ({ label, text }: typeof defence, frame: keyof typeof FRAMES): ReactElement => (
    <Score key={label} frame={frame} label={label} value={character && text} />
  );
  return (
    <div className="combat-figures">
      <section style={{ flex: figures.length + 1 }}>
        <h2>Combat</h2>
        <div className="scores">
          {score(defence, 'shield')}
          {figures.map((figure) => score(figure, 'square'))}
        </div>
      </section>
      <section style={{ flex: saves.length }}>
        <h2>Saving throws</h2>
        <div className="scores">{saves.map((save) => score(save, 'ring'))}</div>
      </section>
    </div>
  );
}

function Skills({ paper: { skills } }: Subject): ReactElement | null {
  if (skills.length === 0) return null;
  return (
    <section className="skills">
      <h2>Skills</h2>
      <div>
        {skills.map(({ label, text }) => (
          <p key={label}>
            {shortened(label, MOST_SKILL_LETTERS)} <strong>{text}</strong>
          </p>
        ))}
      </div>
    </section>
  );
}

function hitPointsABox({ maxHitPoints }: Character): number {
  return [1, 2, 5, 10, 20, 50].find((worth) => worth * MOST_BOXES >= maxHitPoints) ?? 100;
}

function HitPoints({ character }: Subject): ReactElement {
  const worth = character ? hitPointsABox(character) : 1;
  const count = character ? Math.ceil(character.maxHitPoints / worth) : BLANK_BOXES;
  const left = character ? Math.ceil(character.hitPoints / worth) : count;
  return (
    <section>
      <h2>Hit points</h2>
      <div className="hit-point-boxes">
        <Fields
          fields={[
            ['Most', character?.maxHitPoints],
            ['Now', character && (character.isDead ? 'Dead' : minus(character.hitPoints))],
          ]}
        />
        <Boxes count={count} crossed={count - left} perRow={BOXES_A_ROW} />
      </div>
    </section>
  );
}

const FEWEST_PROFICIENCY_LINES = 5;

function Head({ character, paper }: Subject): ReactElement {
  return (
    <>
      <header className="sheet-head" data-is-long={(character?.name.length ?? 0) > 40}>
        {character ? <h1>{character.name}</h1> : <small>Name</small>}
        <p>{paper.rulesName} character sheet</p>
      </header>
      <Fields
        fields={[
          ['Race', character && bodyOf(character).name, 2],
          ['Class and level', character && paper.classes, 5],
          ['Experience', character?.experience.toLocaleString('en'), 2],
          ['Next level at', character && paper.nextLevelAt?.toLocaleString('en'), 2],
          ['Player', '', 3],
        ]}
      />
    </>
  );
}

function CharacterPage({ level, ...subject }: Subject & { level: Level }): ReactElement {
  const { filled: character, attacks, equipment, isCaster, hasCastingTimes } = subject.paper;
  const hasSpells = !subject.character || isCaster;
  // A caster's spells take a column, so the proficiencies share one with the notes, whose type is larger.
  const share = (fraction: number): Level => ({ ...level, letters: level.letters * fraction });
  const items = fitList(equipment, level);
  const proficiencies = fitList(subject.paper.proficiencies, hasSpells ? share(0.25) : level);
  const spells = fitList(subject.paper.spells, level);
  const notes = fitNotes(character.notes, share(hasSpells ? 0.4 : 0.6));
  const named = [...attacks, ...equipment, ...subject.paper.proficiencies, ...character.spells];
  const leftOut = [
    items.leftOut > 0 && counted(items.leftOut, 'item'),
    spells.leftOut > 0 && counted(spells.leftOut, 'spell'),
    proficiencies.leftOut > 0 && counted(proficiencies.leftOut, 'proficiency', 'proficiencies'),
  ].filter((words) => words !== false);
  const spareLines = proficiencies.isRunOn ? 0 : Math.max(0, FEWEST_PROFICIENCY_LINES - proficiencies.shown.length);
  const proficiencyPanel = (
    <Panel title="Proficiencies" spareLines={hasSpells ? spareLines : undefined}>
      <List list={proficiencies} />
    </Panel>
  );
  return (
    <>
      <Head {...subject} />
      <Abilities {...subject} />
      <CombatFigures {...subject} />
      <Skills {...subject} />
      <HitPoints {...subject} />
      <Weapons {...subject} level={level} />
      <div className="character-columns">
        <div data-must-fit>
          <Panel title="Equipment" unit={!items.isRunOn && 'lb'}>
            <List list={items} />
          </Panel>
          <Fields fields={subject.paper.coins.map(([coin, count]) => [coin, count, Math.max(3, count.length)])} />
        </div>
        <div data-must-fit>
          {hasSpells ? (
            <Panel title="Spells" unit={hasCastingTimes && !spells.isRunOn && 'casting time'} hasBoxes>
              <List list={spells} />
            </Panel>
          ) : (
            proficiencyPanel
          )}
        </div>
        <div data-must-fit>
          {hasSpells && proficiencyPanel}
          <Panel title="Notes">{notes.text && <p className="character-notes">{notes.text}</p>}</Panel>
        </div>
      </div>
      <Condensed
        steps={[
          hitPointsABox(character) > 1 && `a box is ${hitPointsABox(character)} hit points`,
          attacksShown(attacks, level).length < attacks.length && 'each weapon has only its usual attack',
          named.some(({ name }) => name.length > level.nameLetters) && 'long names are shortened',
          (items.lacksNotes || spells.lacksNotes) && 'what spells and items do is left out',
          items.isRunOn && 'items have no weights',
          hasCastingTimes && spells.isRunOn && 'spells have no casting times',
          leftOut.length > 0 && `there is no room for ${listed(leftOut, 'or')}`,
          notes.isCut && 'the notes are cut short',
        ]}
      />
    </>
  );
}

export function CharacterSheet({ campaign, request }: SheetProps<'character'>): ReactElement {
  const characters = request.characterIds.map((id) => {
    const character = campaign.characters[id];
    return character && !request.showsNotes ? { ...character, notes: '' } : character;
  });
  if (characters.includes(undefined)) return <SheetProblem text="That character is no longer in the campaign." />;
  return (
    <>
      {keyed(characters.length > 0 ? characters : [undefined]).map(([key, character]) => {
        const paper = paperCharacter(campaign, request.ruleSetId, character);
        return (
          <OnePage key={key} className="character-sheet" levels={LEVELS}>
            {(level) => <CharacterPage {...{ character, paper, level }} />}
          </OnePage>
        );
      })}
    </>
  );
}
