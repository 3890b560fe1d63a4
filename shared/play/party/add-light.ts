import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { type Light, MOST_LIGHTS } from '../../model/sites/upkeep';
import { takeId } from '../command';

function shinesForEver({ kind, endsAt }: Omit<Light, 'id'>): boolean {
  return kind === 'spell' && endsAt === null;
}

/** Whatever the party was told of the dark is then old news. */
export function addLight(campaign: Campaign, light: Omit<Light, 'id'>): void {
  const { party } = campaign;
  // One that shines for ever is as good as two, and on the road there is no list to end them from.
  const lights = (party.lights ?? []).filter(
    (old) => !(shinesForEver(old) && shinesForEver(light) && old.feet === light.feet),
  );
  if (lights.length >= MOST_LIGHTS) refuse(`A party has at most ${MOST_LIGHTS} lights.`);
  party.lights = [...lights, { id: takeId(campaign, 'light'), ...light }];
  if (party.today.stop?.reason === 'light') party.today.stop = null;
}
