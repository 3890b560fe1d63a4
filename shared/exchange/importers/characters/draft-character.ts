/** Makes a character of a sheet. Every phrase is used, or kept with a doubt. */
import { capitalised } from '../../../base/text/wording';
import { readStrength } from '../../../model/party/abilities';
import { characterSchema, normalHuman } from '../../../model/party/character';
import { ANIMALS, type AnimalId, isAnimalId, RACE_CLASSES } from '../../../model/party/lineage';
import { spellNamed } from '../../../model/party/link-names';
import type { SpellEntry } from '../../../model/powers/power';
import type { Rules } from '../../../rules/combat/rule-set';
import { leastExperience } from '../../../rules/party/advancement';
import { careersOf, careersOnOffer, takingCareer } from '../../../rules/party/careers';
import { rankFor, usualHitPoints } from '../../../rules/party/joining';
import { quoted } from '../reading';
import {
  animalNamed,
  type Calling,
  type ClassChoice,
  type ClassNames,
  classNamesOf,
  nearestCalling,
  RETAINER,
  readCalling,
  readStrangeClass,
} from './calling';
import { checkPrinted, type Printed } from './check-printed';
import { draftKit, type Listed } from './draft-kit';
import { type CharacterDoubt, type CharacterDraft, Drafting, MISSING } from './drafting';
import { isAbility, numbersIn, takeFigures } from './figures';
import { isKit } from './kit-words';
import { type Phrase, phrasesOf, piecesOf, type Sheet } from './sheet';

const { shape } = characterSchema;
const LONGEST_PHRASE = 200;
const MOST_NOTES = 100_000;
const ALIGNMENT =
  /^(?:(?:lawful|chaotic|neutral|true)(?: (?:good|evil|neutral))?|law|chaos|[LNC][GNE]|[LNC]|(?:fe)?male)$/i;

interface Sorted {
  printed: Printed;
  callings: (Calling & { phrase: Phrase })[];
  listed: Listed[];
  animal: AnimalId | undefined;
}

function sortWords(drafting: Drafting, sorted: Sorted, piece: string, phrase: Phrase, names: ClassNames): void {
  const [role] = (phrase.topic !== 'kit' && RETAINER.exec(piece)) || [];
  const words = role
    ? piece
        .replace(role, '')
        .replace(/\(\)|^an? /g, '')
        .trim()
    : piece;
  if (role) {
    drafting.character.role = 'retainer';
    if (/porter|torch|link/i.test(role)) drafting.character.joinsFights = false;
    if (!/^retainer$/i.test(role)) drafting.notes.push(capitalised(role));
  }
  if (/^(?:pc|character|player character|animal)?$/i.test(words)) return;
  const animal = animalNamed(words);
  const calling = phrase.topic === 'kit' ? null : readCalling(words, names);
  if (animal && !sorted.animal && sorted.callings.length === 0) sorted.animal = animal;
  else if (calling) {
    sorted.callings.push({ ...calling, phrase });
    if (calling.rest) sorted.listed.push({ words: calling.rest, phrase });
  } else if (ALIGNMENT.test(words)) drafting.notes.push(capitalised(words));
  else if (/^[^:()]+:/.test(words) && !/\d/.test(words)) drafting.notes.push(words);
  else if (/^[^:()]+:|^[^\p{L}]*$/u.test(words))
    drafting.setAside(phrase, 'Figure', words, `Nothing was made of ${quoted(words)}.`);
  else sorted.listed.push({ words, phrase });
}

function sortPhrases(drafting: Drafting, phrases: readonly Phrase[], names: ClassNames): Sorted {
  const sorted: Sorted = { printed: new Map(), callings: [], listed: [], animal: undefined };
  for (const phrase of phrases) {
    const { text, topic } = phrase;
    if (topic === 'notes') {
      drafting.notes.push(text);
      continue;
    }
    if (text.length > LONGEST_PHRASE) {
      drafting.setAside(phrase, 'Text', text, 'It is too long to be a figure or an item.');
      continue;
    }
    const isSpell = topic === 'spells' || topic === 'book';
    const { found, rest } = takeFigures(text);
    // A spell's level is not its caster's.
    if (isSpell && found.every(({ id }) => id === 'level')) {
      sorted.listed.push({ words: text, phrase });
      continue;
    }
    for (const figure of found) {
      const earlier = sorted.printed.get(figure.id);
      if (!earlier) sorted.printed.set(figure.id, { ...figure, phrase });
      else if (earlier.value !== figure.value)
        drafting.setAside(phrase, 'Figure', figure.words, `${quoted(earlier.words)} came first, and is used.`);
    }
    const pieces = piecesOf(rest).flatMap((piece) => piecesOf(piece.replace(/^\((.*)\)$/, '$1')));
    for (const piece of pieces) sortWords(drafting, sorted, piece, phrase, names);
  }
  return sorted;
}

/** Takes out of the list the words that stand where a class would. */
function takeStrangeClass(
  { listed, printed }: Sorted,
  phrases: readonly Phrase[],
  isThing: (words: string) => boolean,
) {
  const opening = phrases.find(({ text }) => !RETAINER.test(text));
  const at = listed.findIndex(
    ({ words, phrase }) =>
      phrase.topic === 'class' ||
      (!isThing(words) &&
        !phrase.topic &&
        (phrase === opening || phrase === printed.get('level')?.phrase || phrase.written === MISSING.class)),
  );
  const candidate = listed[at];
  const strange = candidate && readStrangeClass(candidate.words);
  if (!strange) return null;
  listed.splice(at, 1);
  return { ...strange, phrase: candidate.phrase };
}

function draftCalling(
  drafting: Drafting,
  sorted: Sorted,
  strange: ReturnType<typeof takeStrangeClass>,
  rules: Rules,
): void {
  const { character } = drafting;
  const { callings, printed } = sorted;
  const nearest = strange && { ...nearestCalling(strange.words, classNamesOf(rules)), ...strange };
  const all = nearest ? [...callings, nearest] : callings;
  const race = all.find((each) => each.race)?.race;
  const stated = printed.get('level');
  const beside = all.flatMap((each) => each.levels);
  const levels = beside.length > 0 ? beside : numbersIn(stated?.value ?? '');
  const raceClass = RACE_CLASSES.find((id) => id === race);
  const named = all.flatMap((each) => each.classes);
  const distinct = [...new Map(named.map((each) => [each.ownId ?? each.classId, each])).values()];
  const choices: ClassChoice[] = distinct.length === 0 && raceClass ? [{ classId: raceClass }] : distinct;
  const phrase = (all.find((each) => each.classes.length > 0) ?? all[0] ?? stated)?.phrase;
  character.race = race ?? 'human';
  if (levels.length > 0 && levels.every((level) => level === 0)) {
    if (strange) drafting.notes.push(capitalised(strange.words));
    return;
  }
  if (choices.length === 0 && levels.length === 0) {
    if (character.role === 'character' && !race)
      drafting.doubt(MISSING.class, 'Class', 'No class is given, so this is a normal human.', {
        reading: 'normal human',
      });
    return;
  }

  const classes = (choices.length > 0 ? choices : [{ classId: 'fighter' as const }]).map((choice, index) => ({
    ...choice,
    level: levels[index] ?? levels[0] ?? 1,
  }));
  character.classes = classes.slice(0, 3).map((each) => ({ ...each, level: Math.min(36, Math.max(1, each.level)) }));
  const [only, second] = character.classes;
  const offer = careersOnOffer(rules).find(({ classId, ownId }) => classId === only?.classId && ownId === only.ownId);
  if (only && !second) {
    const ownRace = offer ? takingCareer(offer, only.level).race : RACE_CLASSES.find((id) => id === only.classId);
    character.race = ownRace ?? character.race;
  }
  const reading = character.classes
    .map(({ classId, level, ownId }) => `${(ownId && offer?.career.name) || classId} ${level}`)
    .join(' / ');
  const played = careersOf({ ...character }, rules)
    .map(({ name, level }) => `${name.toLowerCase()} ${level}`)
    .join(' / ');
  const doubt = (why: string): void =>
    drafting.doubt(phrase ?? MISSING.class, 'Class', why, {
      reading: `${nearest?.race ? `${nearest.race} ` : ''}${reading}`,
    });
  if (strange) {
    drafting.notes.push(`Class: ${strange.words}`);
    doubt(`${rules.set.name} has no class ${quoted(strange.words)}. It is played as ${played}, and kept in the notes.`);
  } else if (choices.length === 0) doubt(`No class is given, so it is played as ${played}.`);
  else if (levels.length === 0) doubt('No level is given, so it is the first.');
  else if (
    levels.length > classes.length ||
    classes.some(({ level }, index) => level !== character.classes[index]?.level)
  ) {
    drafting.notes.push(`Class: ${phrase?.text} (levels ${levels.join('/')})`);
    doubt(`A character has up to three classes, each with one level from 1 to 36. It is played as ${played}.`);
  }
  // A level that was typed over the class is meant to replace the other.
  if (stated && beside.length > 0 && String(numbersIn(stated.value)) !== String(beside) && !phrase?.written)
    drafting.setAside(stated.phrase, 'Level', stated.words, 'The level beside the class is used.');
}

function draftScores(drafting: Drafting, printed: Printed): void {
  const { character } = drafting;
  for (const { id, value, words, phrase } of printed.values()) {
    if (!isAbility(id)) continue;
    const score = id === 'strength' ? readStrength(value) : { [id]: Number(value) };
    const { data } = shape.abilities.safeParse({ ...character.abilities, ...score });
    if (data && score) character.abilities = data;
    else drafting.setAside(phrase, capitalised(id), words, 'A score is from 1 to 25, so 10 is used.');
  }
}

function draftHitPoints(drafting: Drafting, printed: Printed, rules: Rules): void {
  const { character } = drafting;
  const given = (['currentHitPoints', 'hitPoints', 'maxHitPoints'] as const).flatMap((id) => printed.get(id) ?? []);
  const figures = given.flatMap(({ value }) => numbersIn(value));
  const [now = 0, most = now] = [figures[0], figures.at(-1)];
  const usual = usualHitPoints({ ...character }, rules);
  const isSound = shape.maxHitPoints.safeParse(most).success && shape.hitPoints.safeParse(now).success;
  [character.hitPoints, character.maxHitPoints] = isSound ? [Math.min(now, most), Math.max(now, most)] : [usual, usual];
  const [first] = given;
  if (!first)
    drafting.doubt(MISSING.hitPoints, 'Hit points', 'None are given, so the average is used.', {
      reading: `hp ${usual}`,
    });
  else if (!isSound)
    drafting.setAside(
      first.phrase,
      'Hit points',
      first.words,
      `The most is from 1 to 9,999, so the average of ${usual} is used.`,
    );
  else if (now > most)
    drafting.doubt(
      first.phrase,
      'Hit points',
      `The first figure is the greater, so it is read as ${most} left of ${now}.`,
    );
}

function draftExperience(drafting: Drafting, printed: Printed, rules: Rules): void {
  const { character } = drafting;
  character.experience = leastExperience({ ...character }, rules);
  const found = printed.get('experience');
  if (!found) return;
  const [earned = 0, next] = numbersIn(found.value);
  if (!shape.experience.safeParse(earned).success) {
    drafting.setAside(found.phrase, 'Experience', found.words, 'It is more than a sheet holds.');
    return;
  }
  if (earned < character.experience) {
    const least = character.experience.toLocaleString('en');
    drafting.doubt(
      found.phrase,
      'Experience',
      `This level takes ${least} under ${rules.set.name}. Both are kept as written.`,
    );
  }
  if (next !== undefined) drafting.notes.push(`Next level: ${next.toLocaleString('en')} XP`);
  character.experience = earned;
}

export function draftCharacter(sheet: Sheet, rules: Rules, spellList: readonly SpellEntry[]): CharacterDraft {
  const spells = Object.fromEntries(spellList.map((entry) => [entry.id, entry]));
  const character = normalHuman('new', sheet.name.replace(/\s+/g, ' ').slice(0, 200), 1);
  const drafting = new Drafting(character, sheet.line);
  const sorted = sortPhrases(drafting, sheet.phrases, classNamesOf(rules));
  const animal = sorted.animal ?? (sorted.callings.length === 0 ? animalNamed(sheet.name) : undefined);
  if (animal) {
    Object.assign(character, { role: 'animal', race: animal, joinsFights: animal === 'war-dog' });
    for (const { phrase } of [...sorted.callings, ...[sorted.printed.get('level') ?? []].flat()])
      drafting.setAside(phrase, 'Class', phrase.text, 'An animal has no class or level.');
  } else {
    const hasClass = sorted.callings.some(({ classes, levels }) => classes.length + levels.length > 0);
    const isThing = (words: string): boolean => isKit(words) || spellNamed(words, spells) !== undefined;
    draftCalling(drafting, sorted, hasClass ? null : takeStrangeClass(sorted, sheet.phrases, isThing), rules);
  }
  if (character.name === '') {
    character.name = isAnimalId(character.race) ? ANIMALS[character.race].name : 'Unnamed';
    if (!animal) drafting.doubt(MISSING.name, 'Name', 'No name is given.', { reading: character.name });
  }
  draftScores(drafting, sorted.printed);
  draftHitPoints(drafting, sorted.printed, rules);
  draftExperience(drafting, sorted.printed, rules);
  const dice = draftKit(drafting, sorted.listed, spells, rules);
  checkPrinted(drafting, sorted.printed, dice, rules);
  const notes = [...new Set(drafting.notes)].join('\n');
  if (notes.length > MOST_NOTES)
    drafting.doubt('', 'Notes', 'Notes hold 100,000 characters, and the rest is left out.');
  return {
    character: { ...character, rank: rankFor({ ...character }, rules), notes: notes.slice(0, MOST_NOTES) },
    sheet,
    doubts: drafting.doubts,
  };
}

/** Read again with what was typed over its doubts. A doubt that this settles stays in the list, as answered. */
export function correctedCharacter(
  draft: CharacterDraft,
  typed: Readonly<Record<string, string>>,
  rules: Rules,
  spells: readonly SpellEntry[],
): CharacterDraft {
  const { name, line, phrases } = draft.sheet;
  const typedFor = (key: string): string | undefined => (Object.hasOwn(typed, key) ? typed[key] : undefined);
  const lacking = [MISSING.class, MISSING.hitPoints].flatMap((text): Phrase | [] =>
    typedFor(text) ? { text, line } : [],
  );
  const retyped = [...phrases, ...lacking].flatMap((phrase) => {
    const words = typedFor(phrase.text);
    if (words === undefined) return phrase;
    const text = phrase.text === MISSING.hitPoints ? words.replace(/^\d/, 'hp $&') : words;
    return phrasesOf(text, phrase.line, phrase.topic).map((each) => ({ ...each, written: phrase.text }));
  });
  const again = draftCharacter({ name: typedFor(MISSING.name) ?? name, line, phrases: retyped }, rules, spells);
  const isSame = (a: CharacterDoubt, b: CharacterDoubt): boolean => a.key === b.key && a.subject === b.subject;
  const earlier = draft.doubts.flatMap((doubt) => {
    const [open, reading] = [again.doubts.find((each) => isSame(each, doubt)), typedFor(doubt.key)];
    if (reading === undefined) return open ?? [];
    const { offer: _offer, ...answered } = doubt;
    return open ? { ...open, reading } : { ...answered, reading, isAnswered: true as const };
  });
  const fresh = again.doubts.filter((doubt) => !draft.doubts.some((each) => isSame(each, doubt)));
  return { character: again.character, sheet: draft.sheet, doubts: [...earlier, ...fresh] };
}
