import type { RawCampaign } from '../raw-campaign';

/** Format 1 filed a typed die under its roll's wording, in the order asked. It now goes to that throw of the same dice. */
export function refileTypedDice(campaign: RawCampaign): void {
  const { answers } = Object(campaign.waiting);
  if (!answers?.rolls) return;
  const names: string[] = [];
  const refiled = Object.entries(answers.rolls).map(([key, answer]) => {
    const name = `${key.split('/')[0]}/${Object(answer).dice}`;
    names.push(name);
    return [`${name}/${names.filter((each) => each === name).length}`, answer];
  });
  answers.rolls = Object.fromEntries(refiled);
}
