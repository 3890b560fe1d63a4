import { paperCharacter } from '@shared/views/print/character-sheet';
import './character-sheet.css';
import { counted, listed } from '@shared/base/text/wording';
import { bodyOf } from '@shared/model/party/character';
import { COINS } from '@shared/model/party/inventory';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import { Condensed, OnePage } from '../layout/one-page';
import { SheetProblem, type SheetProps } from '../layout/page';
import { attacksShown, fitList, fitNotes, LEVELS, type Level, proficienciesOf, spellsOf } from './levels';
import { Fields, List, Panel } from './panels';
import { Abilities, CombatFigures, HitPoints, hitPointsABox, type Subject, Weapons } from './scores';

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
  const { filled: character, attacks, equipment, isCaster } = subject.paper;
  const hasSpells = !subject.character || isCaster;
  // A caster's spells take a column, so the proficiencies share one with the notes, whose type is larger.
  const share = (fraction: number): Level => ({ ...level, letters: level.letters * fraction });
  const items = fitList(equipment, level);
  const proficiencies = fitList(proficienciesOf(character), hasSpells ? share(0.25) : level);
  const spells = fitList(spellsOf(character), level);
  const notes = fitNotes(character.notes, share(hasSpells ? 0.4 : 0.6));
  const named = [...attacks, ...equipment, ...proficienciesOf(character), ...character.spells];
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
      <HitPoints {...subject} />
      <Weapons {...subject} level={level} />
      <div className="character-columns">
        <div data-must-fit>
          <Panel title="Equipment" unit={!items.isRunOn && 'lb'}>
            <List list={items} />
          </Panel>
          <Fields fields={Object.values(COINS).map(({ short }) => [short, ''])} />
        </div>
        <div data-must-fit>
          {hasSpells ? (
            <Panel title="Spells" unit={!spells.isRunOn && 'casting time'} hasBoxes>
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
          items.isRunOn && 'items have no weights',
          spells.isRunOn && 'spells have no casting times',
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
