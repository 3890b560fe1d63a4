import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { emptyPack } from '@shared/model/party/inventory';
import type { Room, Trap } from '@shared/model/sites/site';
import type { Command } from '@shared/play/campaign/commands';
import { runCommand } from '@shared/play/campaign/run-command';
import { sharedPack } from '@shared/play/party/store-characters';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { hoardText, rolledTreasure } from '@shared/rules/sites/hoard';
import { trapsIn } from '@shared/rules/sites/room-words/traps';
import { TRAP_PATTERNS } from '@shared/rules/sites/trap-patterns';
import { namesIn } from '@shared/rules/tables/names';
import { textToParts } from '@shared/rules/tables/row-text';
import { shownSpringing, shownTasks } from '@shared/views/sites/deeds';
import { describe, expect, test } from 'vitest';
import { scriptedDice } from '../../support/scripted-dice';
import { character, creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

function person(name: string, classId: Character['classes'][number]['classId'], more: Partial<Character> = {}) {
  const id = name.toLowerCase();
  return character({ id, name, classes: [{ classId, level: 1 }], hitPoints: 20, maxHitPoints: 20, ...more });
}

const withStrength = (strength: number) => ({ abilities: { ...character().abilities, strength } });
const ADA = person('Ada', 'fighter', withStrength(16));
const WREN = person('Wren', 'thief', withStrength(9));
const SIL = person('Sil', 'elf', { race: 'elf', ...withStrength(9) });
const BORI = person('Bori', 'dwarf', { race: 'dwarf', ...withStrength(13) });

function inside(rooms: Partial<Room>[], party = [ADA, WREN], ruleSetId = 'bx'): Campaign {
  const creatures = [creature(), creature({ id: 'ghoul', name: 'Ghoul', plural: 'ghouls', tags: ['undead'] })];
  const level = { lit: 'always', odds: { chance: 0, sides: 6 } } as const;
  const campaign = withSite(tinyCampaign({ party, creatures, settings: { ruleSetId } }), rooms, level);
  return run(campaign, { type: 'enter-site', siteId: 'crypt' }, { type: 'go-to-room', roomId: 'room-1' });
}

const roomOf = (campaign: Campaign, number = 1) => campaign.sites.crypt?.rooms[`room-${number}`];
const told = ({ sites }: Campaign) => sites.crypt?.outcome?.lines.map(({ text }) => text).join(' | ');
const trap = (pattern: keyof typeof TRAP_PATTERNS, more: Partial<Trap> = {}): Trap => ({
  id: 'trap-1',
  ...TRAP_PATTERNS[pattern],
  ...more,
});

function detailOf(campaign: Campaign, task: string, characterId?: string, bonus = 0): string | undefined {
  const { delve } = campaign.party;
  return delve && shownTasks(campaign, delve, { characterId, bonus }).tasks.find((each) => each.task === task)?.detail;
}

const SEARCH: Command = { type: 'try-task', task: 'search' };
const LISTEN: Command = { type: 'try-task', task: 'listen' };
const FORCE: Command = { type: 'try-task', task: 'force' };
const UNLOCK: Command = { type: 'try-task', task: 'unlock' };
const DISARM: Command = { type: 'try-task', task: 'disarm', trapId: 'trap-1' };

const lying = ({ piles }: Campaign) => Object.values(piles).map(({ goods }) => hoardText(goods));

describe('odds and time', () => {
  test.each([
    ['bx', 'search', 'ada', 'Ada, 1 in 6, 1 turn'],
    ['bx', 'search', 'sil', 'Sil, 2 in 6, 1 turn'],
    ['bx', 'search', undefined, 'All, 1–2 in 6, 1 turn'],
    ['bx', 'listen', 'ada', 'Ada, 1 in 6, 1 min'],
    ['bx', 'listen', 'bori', 'Bori, 2 in 6, 1 min'],
    ['bx', 'listen', 'wren', 'Wren, 2 in 6, 1 min'],
    ['bx', 'force', undefined, 'Ada, 4 in 6, 1 min'],
    ['bx', 'force', 'wren', 'Wren, 2 in 6, 1 min'],
    ['bx', 'force', 'bori', 'Bori, 3 in 6, 1 min'],
    ['adnd1e', 'listen', 'ada', 'Ada, 10%, 1 min'],
    ['adnd1e', 'listen', undefined, 'Sil, 15%, 1 min'],
    ['adnd2e', 'listen', 'sil', 'Sil, 20%, 1 min'],
    ['adnd2e', 'force', undefined, 'Ada, 9 in 20, 1 min'],
  ])('%s: %s by %s', (ruleSetId, task, characterId, detail) => {
    expect(detailOf(inside([{}], [ADA, WREN, SIL, BORI], ruleSetId), task, characterId)).toBe(detail);
  });

  test('a modifier moves the chance, but 100 always fails', () => {
    const locked = inside([{ door: 'locked' }]);
    expect(detailOf(locked, 'unlock', undefined, -5)).toBe('Wren, 10%, 1 turn');
    expect(roomOf(runScripted(locked, { ...UNLOCK, bonus: 100 }, { Open: 100 }))?.isOpen).toBeUndefined();
    expect(roomOf(runScripted(locked, { ...UNLOCK, bonus: 100 }, { Open: 99 }))?.isOpen).toBe(true);
  });

  test('the fallen cannot try, and nobody can outside a site', () => {
    const campaign = inside([{}], [{ ...ADA, hitPoints: 0 }, WREN]);
    expect(detailOf(campaign, 'force')).toMatch(/^Wren/);
    expect(refusalOf(campaign, { ...FORCE, characterId: 'ada' })).toBe('Ada is in no state to try.');
    expect(refusalOf(tinyCampaign(), SEARCH)).toBe('The party is not inside a site.');
  });
});

describe('searching', () => {
  const rooms: Partial<Room>[] = [{ secret: 'A secret door leads to 3.' }, { door: 'secret' }, { door: 'secret' }];

  test('takes one turn for all, finds the door that the room tells of, and is one try each', () => {
    const start = inside(rooms, [ADA, SIL]);
    const found = runScripted(start, SEARCH, { Search: 2 });
    expect(told(found)).toBe('Sil found the secret door of room 3.');
    expect([roomOf(found, 2)?.isOpen, roomOf(found, 3)?.isOpen]).toEqual([undefined, true]);
    expect(found.minute - start.minute).toBe(10);
    expect(refusalOf(found, SEARCH)).toBe('Everyone who can has already searched here.');
    expect(refusalOf(run(found, { type: 'allow-new-tries' }), SEARCH)).toBeNull();
    expect(refusalOf(run(found, { type: 'go-to-room', roomId: 'room-2' }), SEARCH)).toBeNull();
  });

  test('two rooms that name each other are joined, but a passing mention joins nothing', () => {
    const isFound = (secret: string) =>
      roomOf(
        runScripted(inside([{ secret: 'Ways: a panel (2).' }, { door: 'secret', secret }]), SEARCH, { Search: 1 }),
        2,
      )?.isOpen;
    expect([isFound('Ways: the church (1).'), isFound('')]).toEqual([true, undefined]);
  });

  test('one who searches alone leaves the others their tries', () => {
    const missed = runScripted(inside(rooms), { ...SEARCH, characterId: 'ada' }, { Search: 2 });
    expect(roomOf(missed, 3)?.isOpen).toBeUndefined();
    const found = runScripted(missed, { ...SEARCH, behindId: 'room-2' }, { Search: 1 });
    expect(told(found)).toBe('Wren found the secret door of room 2.');
  });

  test('the turn that it takes owes its wandering check', () => {
    const crypt = withSite(tinyCampaign({ checksEncounters: true }), [{}], { lit: 'always', everyTurns: 1 });
    const after = runScripted(run(crypt, { type: 'enter-site', siteId: 'crypt' }), SEARCH, { Wandering: 5 });
    expect(after.party.delve?.checks).toMatchObject([{ roll: { total: 5 } }]);
  });

  test('a dwarf finds a trap on 2, where a man does not', () => {
    const searched = (party: Character[]) =>
      roomOf(runScripted(inside([{ traps: [trap('pit')] }], party), SEARCH, { 'Find traps': 2 }))?.traps[0]?.state;
    expect([searched([ADA]), searched([ADA, BORI])]).toEqual([undefined, 'found']);
  });

  test('the players are not handed the dice of a search, but are those of a door', () => {
    const start = inside([{}]);
    const status = (command: Command) => runCommand(start, command, { whoRolls: 'players', rolls: {} }).status;
    expect([status(SEARCH), status(LISTEN), status(FORCE)]).toEqual(['done', 'done', 'needs']);
  });
});

describe('listening', () => {
  const heard = (dwellers: Room['dwellers'], Listen: number) =>
    told(runScripted(inside([{ dwellers }]), LISTEN, { Listen }));

  test('hears the living, and neither the undead nor the slain', () => {
    const orcs = { creatureId: creature().id, number: '3' };
    expect(heard([orcs], 2)).toBe('Wren listened, and heard something stir.');
    expect(heard([orcs], 3)).toBe('Wren listened, and heard nothing.');
    expect(heard([{ ...orcs, count: 0 }], 1)).toBe('Wren listened, and would have heard any sound.');
    expect(heard([{ creatureId: 'ghoul', number: '3' }], 1)).toMatch(/the undead make none/);
  });

  test('is one try in B/X and three in 1e, and starts afresh on the next visit', () => {
    const spent = run(inside([{}], [ADA]), LISTEN);
    expect(refusalOf(spent, LISTEN)).toBe('Ada has already listened here.');
    const twice = run(inside([{}], [ADA], 'adnd1e'), LISTEN, LISTEN);
    expect(refusalOf(run(twice, LISTEN), LISTEN)).toBe('Ada has already listened here.');
    const back = run(spent, { type: 'leave-site' }, { type: 'enter-site', siteId: 'crypt' });
    expect(refusalOf(run(back, { type: 'go-to-room', roomId: 'room-1' }), LISTEN)).toBeNull();
  });
});

describe('doors', () => {
  test('a failed forcing gives the party away, and can be tried again', () => {
    const start = inside([{ door: 'stuck' }]);
    const failed = runScripted(start, FORCE, { Force: 5 });
    expect(roomOf(failed)).toMatchObject({ alertedAt: start.minute });
    expect(roomOf(failed)?.isOpen).toBeUndefined();
    const open = runScripted(failed, FORCE, { Force: 4 });
    expect(roomOf(open)?.isOpen).toBe(true);
    expect(roomOf(run(open, { type: 'set-door', isOpen: false }))?.isOpen).toBeUndefined();
    expect(roomOf(runScripted(start, FORCE, { Force: 4 }))?.alertedAt).toBeUndefined();
  });

  test('a lock needs a thief, who has one try until the next level', () => {
    const start = inside([{ door: 'locked' }]);
    expect(refusalOf(start, FORCE)).toBe('This door is locked, not stuck.');
    expect(refusalOf(start, { ...UNLOCK, characterId: 'ada' })).toBe('Ada cannot open locks.');
    const failed = runScripted(start, UNLOCK, { Open: 16 });
    expect(refusalOf(failed, UNLOCK)).toBe('Everyone who can has already tried this lock.');
    const wren: Character = { ...WREN, classes: [{ classId: 'thief', level: 2 }] };
    const risen = seenBy({ ...failed, characters: { ...failed.characters, wren } });
    expect(roomOf(runScripted(risen, UNLOCK, { Open: 20 }))?.isOpen).toBe(true);
  });

  test('any other skill is rolled at its own odds', () => {
    const climb = { type: 'try-skill', characterId: 'wren', name: 'Climb walls' } as const;
    const results = [87, 88].map((Climb) => told(runScripted(inside([{}]), climb, { Climb })));
    expect(results).toEqual(['Wren, Climb walls: success.', 'Wren, Climb walls: failure.']);
    expect(refusalOf(inside([{}]), { ...climb, characterId: 'ada' })).toBe('Ada has no skill called “Climb walls”.');
  });
});

describe('traps', () => {
  const spring = (characterIds: string[], isSure = true): Command => ({
    type: 'spring-trap',
    trapId: 'trap-1',
    characterIds,
    isSure,
  });
  const hitPoints = ({ characters }: Campaign) => [characters.ada?.hitPoints, characters.wren?.hitPoints];

  test('only one that is found can be disarmed, once, and it then cannot spring', () => {
    const hidden = inside([{ traps: [trap('pit')] }]);
    expect(refusalOf(hidden, DISARM)).toBe('“Pit” has not been found.');
    const found = run(hidden, { type: 'set-trap', trapId: 'trap-1', state: 'found' });
    expect(refusalOf(runScripted(found, DISARM, { Remove: 11 }), DISARM)).toMatch(/already tried this trap/);
    expect(refusalOf(runScripted(found, DISARM, { Remove: 10 }), spring(['ada']))).toBe('“Pit” has been disarmed.');
  });

  test('it takes the first who sets it off on 2 in 6, or all who are put in its way', () => {
    const start = inside([{ traps: [trap('pit')] }]);
    const passed = runScripted(start, spring(['ada', 'wren'], false), { 'Set off': 3 });
    expect([hitPoints(passed), roomOf(passed)?.traps[0]?.state]).toEqual([[20, 20], undefined]);
    const fell = runScripted(start, spring(['ada', 'wren'], false), { 'ada/Set': 3, 'wren/Set': 2, Damage: 4 });
    expect([hitPoints(fell), roomOf(fell)?.traps[0]?.state]).toEqual([[20, 16], 'sprung']);
    expect(hitPoints(runScripted(start, spring(['ada', 'wren']), { Damage: 4 }))).toEqual([16, 16]);
  });

  test('one that takes two takes them in marching order, from whoever set it off', () => {
    const start = inside([{ traps: [trap('pit', { reach: { who: 'foes', count: '2' } })] }], [ADA, WREN, SIL, BORI]);
    const after = runScripted(start, spring(['bori', 'sil', 'wren', 'ada'], false), {
      'wren/Set': 1,
      Set: 6,
      Damage: 4,
    });
    expect(Object.values(after.characters).map((each) => each.hitPoints)).toEqual([20, 16, 16, 20]);
  });

  test('a save halves a jet of flame', () => {
    const script = { 'ada/Save': 20, 'wren/Save': 1, Damage: 8 };
    expect(hitPoints(runScripted(inside([{ traps: [trap('fire')] }]), spring(['ada', 'wren']), script))).toEqual([
      16, 12,
    ]);
  });

  test('a death by poison reaches the roster and the journal', () => {
    const after = runScripted(inside([{ traps: [trap('needle')] }]), spring(['wren']), { Save: 2 });
    expect(after.characters.wren).toMatchObject({ isDead: true, death: { isPoison: true } });
    expect(JSON.stringify(after.journal).match(/Wren died/g)).toHaveLength(1);
    expect(refusalOf(after, spring(['wren']))).toBe('Wren is dead.');
  });

  test('whatever else it does is kept too, for its time or until it is removed, but a tumble is not', () => {
    const effects: Trap['effects'] = [
      { kind: 'condition', condition: 'silenced', lasts: { amount: '3', unit: 'turns' } },
      { kind: 'condition', condition: 'entangled' },
      { kind: 'condition', condition: 'prone' },
    ];
    const after = run(inside([{ traps: [trap('other', { effects })] }]), spring(['ada']));
    expect(after.characters.ada?.conditions).toMatchObject([
      { kind: 'silenced', endsAt: after.minute + 30 },
      { kind: 'entangled', endsAt: null },
    ]);
    expect(after.characters.wren?.conditions ?? []).toEqual([]);
    const later = run(after, { type: 'pass-turn' }, { type: 'pass-turn' }, { type: 'pass-turn' });
    expect(later.characters.ada?.conditions?.map(({ kind }) => kind)).toEqual(['entangled']);
  });

  const GO: Command = { type: 'go-to-room', roomId: 'room-2' };

  test('walking in rolls 2 in 6 for each, and leaves the springing to the referee', () => {
    const start = inside([{}, { traps: [trap('pit')] }]);
    expect(told(runScripted(start, GO, { 'Set off': 3 }))).toBe('Nobody sets off a trap: Pit.');
    const tripped = runScripted(start, GO, { 'ada/Set': 3, 'wren/Set': 2 });
    expect([told(tripped), hitPoints(tripped)]).toEqual(['Wren is about to set off a trap: Pit.', [20, 20]]);
    expect(shownSpringing(tripped, trap('pit')).likelyIds).toEqual(['wren']);
    expect(JSON.stringify(tripped.journal)).not.toContain('Pit');
  });

  test.each<Partial<Trap>>([{ state: 'found' }, { state: 'sprung' }, { trigger: 'treasure' }, { trigger: 'referee' }])(
    'walking in does not risk one with %j',
    (more) => expect(told(run(inside([{}, { traps: [trap('pit', more)] }]), GO))).toBeUndefined(),
  );

  test('a door’s is risked by whoever tries it, and the room’s only once it opens', () => {
    const traps = [trap('pit'), trap('dart', { id: 'trap-2', trigger: 'door' })];
    const start = inside([{ door: 'locked', traps }]);
    expect(told(start)).toBeUndefined();
    expect(told(runScripted(start, UNLOCK, { Open: 99, 'Set off': 1 }))).toBe(
      'Wren failed to open the lock. | Wren is about to set off a trap: Darts.',
    );
    expect(told(runScripted(start, UNLOCK, { Open: 1, 'Set off': 6 }))).toBe(
      'Wren opened the lock. | Nobody sets off a trap: Pit. | Wren does not set off a trap: Darts.',
    );
    expect(told(runScripted(start, { type: 'set-door', isOpen: true }, { 'Set off': 1 }))).toBe(
      'Ada is about to set off a trap: Pit. | Ada is about to set off a trap: Darts.',
    );
  });

  test('the treasure’s is risked in counting it and in taking it', () => {
    const start = inside([{ treasure: '5 gp', traps: [trap('needle')] }]);
    const counted = runScripted(start, { type: 'count-treasure' }, { 'Set off': 3 });
    expect(told(counted)).toBe('The treasure is counted. | Ada does not set off a trap: Poisoned needle.');
    expect(told(runScripted(counted, { type: 'take-treasure' }, { 'Set off': 2 }))).toBe(
      'Taken: 5 gp. | Ada is about to set off a trap: Poisoned needle.',
    );
  });

  test.each([
    ['The chest is trapped with a needle: save vs poison or die.', 'treasure'],
    ['The door’s lock hides a needle: save vs poison or die.', 'door'],
    ['A pit lies before the door: 1d6 damage.', undefined],
  ])('“%s” is set off by the %s', (words, trigger) => {
    expect(trapsIn([words], '').map((each) => each.trigger)).toEqual([trigger]);
  });

  test('sleep runs down on the clock', () => {
    const asleep = runScripted(inside([{ traps: [trap('sleep')] }]), spring(['ada']), { Save: 1, 'How many': 2 });
    expect(asleep.characters.ada?.conditions).toMatchObject([{ kind: 'asleep', endsAt: asleep.minute + 20 }]);
  });

  test.each(RULE_SETS.map(({ id }) => id))('under %s, every pattern plays, and a great fall kills', (ruleSetId) => {
    for (const pattern of Object.values(TRAP_PATTERNS)) {
      const start = inside([{ traps: [{ id: 'trap-1', ...pattern }] }], [ADA, WREN], ruleSetId);
      expect(refusalOf(start, spring(['ada', 'wren']))).toBeNull();
    }
    const chasm = trap('pit', { effects: [{ kind: 'harm', dice: '90' }] });
    expect(run(inside([{ traps: [chasm] }], [ADA, WREN], ruleSetId), spring(['ada'])).characters.ada?.isDead).toBe(
      true,
    );
  });
});

describe('in the dark', () => {
  function unlit(party: Character[], ruleSetId = 'bx'): Campaign {
    const campaign = withSite(tinyCampaign({ party, settings: { ruleSetId } }), [{ door: 'locked' }], {
      odds: { chance: 0, sides: 6 },
    });
    return run(campaign, { type: 'enter-site', siteId: 'crypt' }, { type: 'go-to-room', roomId: 'room-1' });
  }

  test('only those with infravision search or pick a lock, and anyone listens', () => {
    const blind = unlit([ADA, WREN]);
    const tooDark = 'It is too dark for that. Light something first.';
    expect([SEARCH, UNLOCK, LISTEN].map((each) => refusalOf(blind, each))).toEqual([tooDark, tooDark, null]);
    expect(refusalOf(blind, { type: 'try-skill', characterId: 'wren', name: 'Open locks', bonus: 0 })).toBe(tooDark);
    expect(detailOf(blind, 'search')).toBe('Too dark');
    expect(detailOf(unlit([ADA, SIL]), 'search')).toBe('Sil, 2 in 6, 1 turn');
  });

  test('a halfling sees under 1e, and not under B/X', () => {
    const party = [person('Pip', 'thief', { race: 'halfling' })];
    expect(['bx', 'adnd1e'].map((id) => detailOf(unlit(party, id), 'search'))).toEqual([
      'Too dark',
      'Pip, 1 in 6, 1 turn',
    ]);
  });
});

describe('treasure', () => {
  const library = tinyCampaign();

  test.each([
    ['2d6 × 100 gp', '300 gp'],
    ['1d6x1,000 cp and d4 gems worth 50 gp each', '3000 cp and 3 gems worth 50 gp each'],
    ['1d4+1 x 10 sp', '40 sp'],
    ['3d6gp; 2-8 pearls', '3gp; 3 pearls'],
    ['(1d6+1) x 100 gp, 1d6+100 sp', '400 gp, 103 sp'],
    ['1d4-1 gems, 2d6 +1 arrows', '2 gems, 3 +1 arrows'],
    ['[2d6] gp', '3 gp'],
    ['a wand with 2d10 charges', 'a wand with 3 charges'],
    ['a potion that heals 1d6+1 wounds, a dart (1d4 damage), a sword (1d8)', null],
    ['2 x 50 gp, 1,200 sp, a map of rooms 3-5 of the crypt', null],
  ])('with every roll a 3, “%s” is “%s”', (words, rolled) => {
    expect(rolledTreasure(library, scriptedDice({ '': 3 }), words)).toBe(rolled ?? words);
  });

  test('a table is rolled on, and one that is missing is named', () => {
    const rows = [{ min: 1, max: 6, parts: textToParts('a garnet', namesIn(library)) }];
    const [some] = Object.values(library.tables);
    const tables = some ? { gems: { ...some, id: 'gems', name: 'Gems', dice: 'd6', rows } } : {};
    expect(rolledTreasure({ ...library, tables }, scriptedDice(), '5 gp, [Gems]')).toBe('5 gp, a garnet');
    const start = inside([{ treasure: '[Gems]' }]);
    expect(refusalOf(start, { type: 'count-treasure' })).toBe('There is no table called “Gems”.');
    expect(lying(run(start, { type: 'count-treasure', loot: '7 gp' }))).toEqual(['7 gp']);
  });

  test('dice that count nothing are not packed as a thing', () => {
    const refusal = refusalOf(inside([{ treasure: '1d8 × 10' }]), { type: 'count-treasure' });
    expect(refusal).toBe('Write what “1d8 × 10” comes to, and of what.');
  });

  test('is counted once, taken in parts with nothing made or lost, and remembered', () => {
    const start = inside([{ treasure: '2d6 × 100 gp, 3 garnets, a potion of healing' }]);
    const counted = runScripted(start, { type: 'count-treasure' }, { Treasure: 7 });
    expect(refusalOf(counted, { type: 'count-treasure' })).toBe('This treasure has been counted already.');
    const share = (gold: number, counts: number[]): Command => ({
      type: 'take-treasure',
      share: { purse: { ...emptyPack().purse, gold }, counts },
      to: { kind: 'pack' },
      takesTurn: true,
    });
    expect(refusalOf(counted, share(701, [0, 0]))).toBe('There is only 700 gp here.');
    expect(refusalOf(counted, share(0, [4, 0]))).toBe('There is only Garnets × 3 here.');
    expect(refusalOf(counted, share(0, [0, 0]))).toBe('Say how much is taken.');

    const some = run(counted, share(250, [1, 1]));
    expect(some.minute - counted.minute).toBe(10);
    expect(hoardText(sharedPack(some))).toBe('250 gp; Garnets; Potion of healing');
    expect(sharedPack(some).items[1]?.holds).toBeDefined();
    expect(lying(some)).toEqual(['450 gp; Garnets × 2']);

    const all = run(some, share(450, [2]));
    expect(hoardText(sharedPack(all))).toBe('700 gp; Garnets × 3; Potion of healing');
    expect(lying(all)).toEqual([]);
    expect(refusalOf(all, { type: 'take-treasure' })).toBe('There is nothing to take.');
  });
});
