import { describe, expect, it } from 'vitest';
import { creaturesIn } from './read-creatures';

const specialsIn = (text: string): string[][] => creaturesIn(text).map(({ special }) => special.split('\n'));

describe('the rules at the head of a family', () => {
  it('follow a member’s own, without what is said of others', () => {
    const page = `# Wyrm
- **Breath:** Twice a day. Shapes:
  - **Cone:** 20’ wide.
  - **Line:** 5’ wide.
- **Hide:** Turns arrows. (For example, a salt wyrm turns bolts too.)
- **Salt wyrms:** Hate rain.
## Contents
- [1 Ash Wyrm](#a)
## Ash Wyrm
AC 3, HD 7
- **Breath:** 40’ cone of ash.
## Salt Wyrm
AC 2, HD 8
- **Hide:** See main entry.
- **Magic:** Each once a day:
  - **Fog**
  - **Glare:** Blinds.
# Wyrm Turtle
AC 1, HD 9
- **Shell:** Hard.`;
    expect(specialsIn(page)).toEqual([
      ['Breath: 40’ cone of ash.', 'Breath: Twice a day. Shapes: Cone: 20’ wide.', 'Hide: Turns arrows.'],
      [
        'Hide: Turns arrows. (For example, a salt wyrm turns bolts too.)',
        'Magic: Each once a day: Fog. Glare: Blinds.',
        'Breath: Twice a day. Shapes: Cone: 20’ wide. Line: 5’ wide.',
        'Salt wyrms: Hate rain.',
      ],
      ['Shell: Hard.'],
    ]);
  });

  it('are not given to the creature above, in text with no headings', () => {
    const page =
      'Asp\nAC 7, HD 1\n▶ Venom: Mild.\n\nBadger\nStout diggers.\n▶ Grip: Holds on\nuntil dead.\n\nHoney Badger\nAC 5, HD 2\n▶ Grip: See main entry.';
    expect(specialsIn(page)).toEqual([['Venom: Mild.'], ['Grip: Holds on until dead.']]);
  });

  it('may be a paragraph, which joins each member’s description', () => {
    const list = 'Armor Class: 14\nHit Dice: 4';
    const page = `Asp\n${list}\nShy.\n\nBadger\nAll badgers dig.  Grey badgers swim.\n\nBadger, Red\n${list}\nRare.\n\nBadger, Grey\n${list}`;
    expect(creaturesIn(page).map(({ description }) => description)).toEqual([
      'Shy.',
      'Rare.\n\nAll badgers dig.',
      'All badgers dig. Grey badgers swim.',
    ]);
  });

  it('are not a chapter’s bullets', () => {
    expect(specialsIn('# Monsters\n- **Poison:** Kills at once.\n## Asp\nAC 7, HD 1')).toEqual([['']]);
  });
});
