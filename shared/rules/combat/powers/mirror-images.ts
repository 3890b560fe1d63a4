/** False images draw blows: every blow in the basic games, and in the advanced a hit that the dice give to one. */
import { REFEREE } from '../../../base/dice/dice';
import { counted } from '../../../base/text/wording';
import type { Combatant } from '../../../model/combat/fight';
import { addCondition, dropConditions } from '../effects/conditions';
import type { Blow, FightContext, Hit } from '../rule-set';

const imagesOf = ({ conditions }: Combatant) => conditions.find(({ images }) => images);
const hasImages = ({ target }: Blow): boolean => target.conditions.length > 0 && imagesOf(target) !== undefined;

/** Says whether there was one to destroy. */
function destroyImage({ log }: FightContext, { actor, target }: Blow): boolean {
  const condition = imagesOf(target);
  if (!condition?.images) return false;
  const images = condition.images - 1;
  if (images > 0) addCondition(target, { ...condition, images });
  else dropConditions(target, (each) => each === condition);
  const left = images > 0 ? `${counted(images, 'image')} left` : 'the last';
  log?.push({ type: 'happened', text: `${actor.name} struck an image of ${target.name} (${left})` });
  return true;
}

export function blowsPastImages(context: FightContext, blows: Blow[]): Blow[] {
  if (context.rules.set.magic.edition !== 'basic' || !blows.some(hasImages)) return blows;
  return blows.filter((blow) => !destroyImage(context, blow));
}

export function hitsPastImages(context: FightContext, hits: Hit[]): Hit[] {
  if (!hits.some(({ blow }) => hasImages(blow))) return hits;
  return hits.filter(({ blow }) => {
    const images = imagesOf(blow.target)?.images;
    if (!images) return true;
    const { total } = context.dice.roll({
      kind: 'image',
      purpose: `Which image of ${blow.target.name}`,
      roller: REFEREE,
      dice: `d${images + 1}`,
      note: '1 is the real one',
    });
    return total === 1 || !destroyImage(context, blow);
  });
}
