/** A side is named after its first creature, which misleads once other kinds stand with it. */
import { capitalised, listed } from '../../../base/text/wording';
import type { Creature } from '../../../model/bestiary/creature';
import type { Fight, Side } from '../../../model/combat/fight';
import { creatureOf } from './sheets';

const MOST_LISTED = 3;

function gives({ powers = [] }: Creature, condition: string): boolean {
  return powers.some(
    (power) =>
      'effects' in power &&
      power.effects.some(
        (each) => each.kind === 'condition' && (each.condition === condition || each.endsIn === condition),
      ),
  );
}

/** "The giant spider and the basilisk", or only those who can give `condition`. A name of the referee's stands. */
export function wholeNameOf({ combatants }: Fight, side: Side, condition?: string): string {
  const members = combatants
    .filter(({ sideId }) => sideId === side.id)
    .flatMap((row) => row.members.flatMap(() => creatureOf(row) ?? []));
  const kinds = [...new Map(members.map((creature) => [creature.id, creature])).values()];
  const isAfterOne = kinds.some(({ name, plural }) => side.name === `The ${name}` || side.name === `The ${plural}`);
  if (kinds.length < 2 || !isAfterOne) return side.name;
  const givers = kinds.filter((creature) => condition && gives(creature, condition));
  const names = (givers.length > 0 ? givers : kinds).map(
    ({ id, name, plural }) => `the ${members.filter((each) => each.id === id).length === 1 ? name : plural}`,
  );
  return capitalised(listed(names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED - 1), 'the rest'] : names));
}
