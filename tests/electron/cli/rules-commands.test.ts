import { describe, expect, it } from 'vitest';
import { answerOf } from '../../support/cli-answers';
import { expectRefusal, hexmarch } from '../../support/run-in-terminal';

describe('roll', () => {
  it('prints a total that a seed repeats', async () => {
    const totalWith = async (seed: string) =>
      (await answerOf<{ total: number }>('roll', '100d100', '--seed', seed)).total;
    const total = await totalWith('4');
    expect(await hexmarch('roll', '100d100', '--seed', '4')).toEqual({ status: 0, stdout: `${total}\n`, stderr: '' });
    expect(await totalWith('5')).not.toBe(total);
  });

  it('reads dice that the shell has split', async () => {
    expect(await answerOf('roll', '3d1', '+', '2')).toMatchObject({ total: 5 });
  });

  it('gives exact odds', async () => {
    const { odds } = await answerOf<{ odds: Record<string, number> }>('roll', 'd8+d12', '--odds');
    expect(Object.keys(odds)).toHaveLength(19);
    expect(odds).toMatchObject({ 2: expect.closeTo(1 / 96, 9), 11: expect.closeTo(8 / 96, 9) });
    expect((await hexmarch('roll', '2d6', '--odds')).stdout).toMatch(/^ +7 +16\.67% +#+$/m);
  });

  it.each([
    ['roll', 'DICE'],
    ['roll 3d', 'number of sides'],
    ['roll 100d10000 --odds', 'too many outcomes'],
    ['roll d6 --seed x', 'whole number'],
  ])('refuses "%s"', (line, reason) => expectRefusal(line.split(' '), reason));
});

describe('to-hit', () => {
  const duel = '--attacker fighter:5 --dex 17 --target fighter:3 --target-dex 16 --armour chain-mail --shield heater';

  it.each([
    [`--rules defence-class ${duel}`, 9],
    [`${duel} --weapon longbow --range 100`, 13],
    ['--attacker fighter:1 --weapon crossbow --specialist --range 60 --target mage:1', 10],
    ['--attacker hd:3 --target hd:3', 10],
    ['--attacker fighter:0 --ac 4', 16],
    ['--rules bx --attacker elf:3 --ac 3', 16],
    ['--rules bx --attacker dwarf:4 --ac 3', 14],
    ['--rules bx --attacker halfling:7 --ac 3', 11],
    ['--rules bx --attacker magic-user:6 --ac 3', 14],
    ['--rules adnd2e --attacker elf:3 --ac 3', 15],
    ['--rules cyclopedia --attacker thief:6 --ac 10', 7],
    ['--rules cyclopedia --attacker thief:6 --ac 0', 17],
    ['--rules cyclopedia --attacker thief:6 --ac -2', 19],
    ['--rules cyclopedia --attacker thief:6 --ac -7', 20],
    ['--rules cyclopedia --attacker hd:3+1 --ac 5', 11],
  ])('%s needs %i, which is the sum of its modifiers', async (line, needed) => {
    const answer = await answerOf<{ needed: number; modifiers: { value: number }[] }>('to-hit', ...line.split(' '));
    expect([answer.needed, answer.modifiers.reduce((sum, { value }) => sum + value, 0)]).toEqual([needed, needed]);
  });

  it('shows the chance and its working', async () => {
    const { stdout } = await hexmarch('to-hit', ...duel.split(' '));
    expect(stdout).toMatch(/^Needs 9 on a d20 \(60%\)\.\n +16 +THAC0\n/);
    expect(stdout).toMatch(/\+3 +Target: Heater/);
  });

  it.each([
    ['--ac 5', '--attacker'],
    ['--attacker fighter:1', 'Give the target'],
    ['--attacker fighter --ac 5', 'CLASS:LEVEL'],
    ['--attacker ninja:1 --ac 5', 'no class "ninja"'],
    ['--attacker fighter:37 --ac 5', '0 to 36'],
    ['--attacker hd:lots --ac 5', 'hit dice "lots"'],
    ['--attacker hd:3 --dex 17 --ac 5', 'has no Dexterity'],
    ['--attacker fighter:1 --ac 5 --rules chess', 'no rule set "chess"'],
    ['--attacker fighter:1 --ac 5 --target mage:1', 'not both'],
    ['--attacker fighter:1 --target mage:1 --armour tin', 'no armour "tin"'],
    ['--attacker fighter:1 --target mage:1 --weapon longbow', 'needs a range'],
    ['--attacker fighter:1 --target mage:1 --weapon mace --range 10', 'shot or thrown'],
    ['--attacker fighter:1 --target mage:1 --weapon longbow --range 211', 'out of range'],
  ])('refuses %s', (line, reason) => expectRefusal(['to-hit', ...line.split(' ')], reason));
});
