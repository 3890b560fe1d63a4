/** A level's rooms, written as a key would have them. */
import { listed, withFullStop } from '../../../base/text/wording';
import type { Room } from '../../../model/sites/site';
import { contentsOf, type Floor, prizeOf } from './contents';
import { floorPlan } from './floor-plan';
import type { Stocker } from './stocker';

export interface LevelPlan extends Floor {
  count: number;
  firstNumber: number;
  isCave: boolean;
  /** The names of the levels on either side. */
  above: string | undefined;
  below: string | undefined;
}

const NAMED = /^([^:.]{1,60})(?::\s+(.*))?$/s;

/** "Kitchen: Hooks hang…" is a name and what is seen. A few words are a name alone, and a sentence has no name. */
function looksOf(stocker: Stocker, isCave: boolean): { name: string; seen: string } {
  const words = stocker.freshWords(isCave ? 'site-caves' : 'site-rooms');
  const [, name, seen = ''] = NAMED.exec(words) ?? [];
  return name ? { name, seen } : { name: '', seen: words };
}

/** For a room that no table has named. */
function nameBySize(width: number, isCave: boolean): string {
  if (width === 10) return isCave ? 'Tunnel' : 'Passage';
  if (width === 20) return isCave ? 'Cave' : 'Chamber';
  return isCave ? 'Cavern' : 'Hall';
}

function doorOf(stocker: Stocker, isCave: boolean, isDeadEnd: boolean): Room['door'] {
  if (isDeadEnd && stocker.inSix(2)) return 'secret';
  if (isCave) return undefined;
  const die = stocker.roll('d8');
  return die <= 2 ? 'stuck' : die === 3 ? 'locked' : undefined;
}

export function stockLevel(stocker: Stocker, plan: LevelPlan): Omit<Room, 'id' | 'levelId'>[] {
  const { count, firstNumber, isCave, above, below } = plan;
  const last = count - 1;
  const ways = floorPlan(stocker, count);
  // The way in and the way on are never hidden.
  const doors = ways.map((out, at) => (at > 0 ? doorOf(stocker, isCave, out.length === 1 && at < last) : undefined));
  return ways.map((out, at) => {
    const { name, seen } = looksOf(stocker, isCave);
    const { secret, ...contents } = at === last ? prizeOf(stocker, plan) : contentsOf(stocker, plan);
    const [width = 10, length] = [stocker.roll('d4x10'), stocker.roll('d4x10') + 10].sort((a, b) => a - b);
    const stairs = [
      ...(at === 0 ? [above ? { side: 'up', to: ` to ${above}` } : { side: 'out', to: '' }] : []),
      ...(at === last && below ? [{ side: 'down', to: ` to ${below}` }] : []),
    ];
    const open = [...out.filter(({ to }) => doors[to] !== 'secret'), ...stairs].map(({ side }) => side);
    const keyed = [
      ...out.map(({ side, to }) => `${side} to ${firstNumber + to}${doors[to] ? ` (${doors[to]})` : ''}`),
      ...stairs.map(({ side, to }) => side + to),
    ];
    const readAloud = [
      seen,
      stocker.inSix(4) ? stocker.freshWords('site-dressing') : '',
      `It is about ${width} feet by ${length}, with ${open.length > 1 ? 'ways' : 'a way'} ${listed(open)}`,
    ];
    const door = doors[at];
    return {
      number: String(firstNumber + at),
      name: name || nameBySize(width, isCave),
      readAloud: readAloud.filter(Boolean).map(withFullStop).join(' '),
      secret: `${secret}\nWays: ${keyed.join(', ')}.`.trim(),
      ...contents,
      ...(door && { door }),
      ...(width === 10 && { widthFeet: width }),
    };
  });
}
