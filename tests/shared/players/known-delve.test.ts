import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { spotIn } from '@shared/model/sites/delve';
import { blankRoom, type Room } from '@shared/model/sites/site';
import type { Command } from '@shared/play/campaign/commands';
import { fightInHand } from '@shared/play/combat/paused-fights';
import { knownDelve } from '@shared/views/players/known-delve';
import { playersView } from '@shared/views/players/players-view';
import { newTrap } from '@shared/views/sites/traps';
import { describe, expect, test } from 'vitest';
import { anyLegalTurn } from '../../support/any-fight-command';
import { type Chooser, chooser } from '../../support/chooser';
import { withPartyFields } from '../../support/parties';
import { character, creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const ENTER = { type: 'enter-site', siteId: 'crypt' } as const;
const TORCH = { type: 'light-flame', flame: 'torch', isUnlisted: true } as const;
const TURN = { type: 'pass-turn' } as const;
const goTo = (room: number) => ({ type: 'go-to-room', roomId: `room-${room}` }) as const;
const read = (room: number) => ({ type: 'mark-read', siteId: 'crypt', roomId: `room-${room}`, isRead: true }) as const;
const reword = (room: number, readAloud: string) =>
  ({ type: 'edit-room', siteId: 'crypt', roomId: `room-${room}`, changes: { readAloud } }) as const;

describe('inside a site, the players see', () => {
  const plain = run(tinyCampaign({ settings: { ruleSetId: 'bx' } }), { type: 'add-table', name: 'Portents' });
  const inside = run(withSite(plain, [{ readAloud: 'A dry well.' }, { readAloud: 'Bones.' }]), ENTER);

  test('the turn, and a torch burning down to darkness', () => {
    expect(knownDelve(plain)).toBeNull();
    const lit = run(inside, TORCH, TURN, TURN);
    expect(knownDelve(lit)).toEqual({
      turn: 3,
      isDark: false,
      lights: [{ name: 'Torch', turnsLeft: 4 }],
      readAloud: '',
    });
    expect(knownDelve(run(lit, TURN, TURN, TURN, TURN))).toMatchObject({ turn: 7, isDark: true, lights: [] });
  });

  test('a room’s words only once they are read, while they are in it, and until the words change', () => {
    const wordsAfter = (...commands: Command[]) => knownDelve(run(inside, goTo(1), ...commands))?.readAloud;
    expect(wordsAfter()).toBe('');
    expect(wordsAfter(read(1))).toBe('A dry well.');
    expect(wordsAfter(read(1), goTo(2))).toBe('');
    expect(wordsAfter(read(1), goTo(2), goTo(1))).toBe('A dry well.');
    expect(wordsAfter(read(1), reword(1, 'A wet well.'))).toBe('');
  });

  test.each([
    ['A chest [a mimic [hungry], asleep] stands here.', 'A chest … stands here.'],
    ['A chest. [It is trapped', 'A chest. …'],
    ['A mural: roll on Portents. {2 orcs} wait.', 'A mural: …. 2 orcs wait.'],
    [String.raw`It reads \[KEEP OUT\].`, 'It reads [KEEP OUT].'],
  ])('no aside in %j', (typed, said) => {
    expect(knownDelve(run(inside, reword(1, typed), goTo(1), read(1)))?.readAloud).toBe(said);
  });
});

describe('a site’s secrets', () => {
  const ROOMS = 4;

  function secretSite(seed: number): Campaign {
    const foe = creature({ id: 'secret-foe', name: 'secret foe', plural: 'secret foes', terrainIds: ['plains'] });
    const room = (at: number): Partial<Room> => ({
      number: `secret-${at}`,
      name: 'secret name',
      readAloud: `Words ${at + 1} [secret aside]`,
      secret: 'secret text',
      notes: 'secret note',
      treasure: 'a secret gem',
      pin: { x: 0.5, y: 0.5 },
      dwellers: at % 2 ? [{ creatureId: foe.id, number: '2' }] : [],
      traps: [{ ...newTrap('pit', []), name: 'secret trap' }],
    });
    const level = {
      name: 'secret level',
      odds: { chance: 1, sides: 6 },
      everyTurns: 1,
      picture: { imageName: 'secret.png', size: { width: 9, height: 9 } },
    };
    const party = [character({ hitPoints: 200, maxHitPoints: 200 })];
    const campaign = tinyCampaign({
      seed,
      party,
      creatures: [foe],
      checksEncounters: true,
      settings: { ruleSetId: 'bx' },
    });
    return run(
      withSite(
        campaign,
        Array.from({ length: ROOMS }, (_, at) => room(at)),
        level,
      ),
      { type: 'edit-site', siteId: 'crypt', changes: { name: 'secret site', notes: 'secret history' } },
      ENTER,
    );
  }

  function anyCommand(campaign: Campaign, choose: Chooser): Command {
    const [fight, card] = [fightInHand(campaign), openEncounter(campaign)];
    if (fight) return anyLegalTurn(fight, choose);
    if (card) return { type: 'fight-encounter', encounterId: card.id };
    const room = 1 + choose.below(ROOMS);
    return choose.among<Command>([
      goTo(room),
      goTo(room),
      read(room),
      read(room),
      reword(room, `Words ${room}, changed ${choose.below(99)}`),
      TORCH,
      TURN,
      { type: 'meet-dwellers' },
      { type: 'count-treasure' },
      { type: 'try-task', task: choose.among(['search', 'listen'] as const), bonus: 0 },
      { type: 'set-trap', trapId: 'trap-1', state: 'found' },
      { type: 'start-timer', name: 'secret timer', turns: '3' },
      { type: 'write-note', text: 'secret journal' },
    ]);
  }

  /** Another site altogether, which has in common only what the players may know. */
  function withoutSecrets(campaign: Campaign): Campaign {
    const { delve } = campaign.party;
    if (!delve) throw new Error('The party has left.');
    const { room } = spotIn(campaign, delve);
    const bare = {
      ...blankRoom('other', 'other', '0'),
      ...(room?.isRead && { isRead: true, readAloud: room.readAloud }),
    };
    const levels = { other: { id: 'other', name: 'Other', wanderingTableId: null } };
    const sites = { other: { id: 'other', name: 'Other', place: null, notes: '', levels, rooms: { other: bare } } };
    return withPartyFields(seenBy({ ...campaign, sites, journal: [], encounters: {} }), {
      delve: { siteId: 'other', levelId: 'other', roomId: 'other', enteredAt: delve.enteredAt },
    });
  }

  test('make no difference to the view, whatever is played', () => {
    const met = { words: 0, fights: 0 };
    for (let seed = 1; seed <= 8; seed++) {
      const choose = chooser(seed);
      let campaign = secretSite(seed);
      const spoken = new Set(['']);
      for (let step = 0; step < 60; step++) {
        const command = anyCommand(campaign, choose);
        if (refusalOf(campaign, command)) continue;
        campaign = run(campaign, command);
        if (command.type === 'mark-read')
          spoken.add(campaign.sites.crypt?.rooms[command.roomId]?.readAloud.replace('[secret aside]', '…') ?? '');
        const view = playersView(campaign);
        expect(JSON.stringify(view)).not.toMatch(/secret[ .-]/i);
        expect(view).toEqual(playersView(withoutSecrets(campaign)));
        expect(spoken).toContain(view.situation.delve?.readAloud);
        if (view.situation.delve?.readAloud) met.words++;
        if (view.situation.fight) met.fights++;
      }
    }
    expect(Math.min(met.words, met.fights)).toBeGreaterThan(10);
  });
});
