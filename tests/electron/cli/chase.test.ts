import { expect, test } from 'vitest';
import { answerOf } from '../../support/cli-answers';
import { expectRefusal, hexmarch } from '../../support/run-in-terminal';

test.each([
  ['point-blank', '-2', 0.3632, 0.6368],
  ['short', '0', 0.573, 0.427],
  ['long', '+2', 0.6368, 0.3632],
  ['outrun', '2', 0, 1],
])('the odds from %s at edge %s', async (start, edge, caught, escaped) => {
  expect(await answerOf('chase', '--start', start, '--edge', edge)).toMatchObject({
    caught: expect.closeTo(caught, 4),
    escaped: expect.closeTo(escaped, 4),
    meanRounds: expect.any(Number),
  });
});

test('the answer for people', async () => {
  expect((await hexmarch('chase', '--start', 'short')).stdout).toBe(
    'From Short, at edge 0\nCaught    57.30%\nEscaped   42.70%\nIt lasts 3.00 rounds on average.\n',
  );
});

test('a wrong stage or edge is refused', async () => {
  await expectRefusal(
    ['chase', '--start', 'near'],
    'Choose close-contact, point-blank, short, medium, long or outrun.',
  );
  await expectRefusal(['chase', '--start', 'short', '--edge', '1.5'], 'Use a whole number from -99 to 99.');
  await expectRefusal(['chase', '--edge', '1'], '--start');
});
