import './homecoming.css';
import { goldText } from '@shared/model/party/inventory';
import { type HomecomingChoices, homecomingChoicesSchema } from '@shared/play/towns/plan-homecoming';
import { type ShownHomecoming, shownHomecoming } from '@shared/views/towns/homecoming';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { Checkbox, Segmented } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { NumberField } from '../../components/inline-field';
import { attempt, run, useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';

interface PartProps {
  sheet: ShownHomecoming;
  choices: HomecomingChoices;
  /** Returns why the figure cannot be used, or null. */
  choose(changes: HomecomingChoices): string | null;
}

function Lots({ sheet, choices: { lots }, choose }: PartProps): ReactElement {
  return (
    <div className="homecoming-lots">
      <table className="data-table" aria-label="Things to sell">
        <thead>
          <tr>
            <th>Sell or keep</th>
            <th className="figure">{sheet.lots.some(({ item }) => item.count > 1) && 'Sold'}</th>
            <th className="figure">gp each</th>
          </tr>
        </thead>
        <tbody>
          {sheet.lots.map(({ key, item: { name, count, isFound }, sold, goldEach }) => {
            const change = (changes: { sold?: number; goldEach?: number }): string | null =>
              choose({ lots: { ...lots, [key]: { ...lots?.[key], ...changes } } });
            return (
              <tr key={key}>
                <td>
                  <Checkbox
                    label={`${name}${count > 1 ? ` × ${count}` : ''}${isFound ? '' : ', kept before'}`}
                    isChecked={sold > 0}
                    onChange={(isSold) => change({ sold: isSold ? count : 0 })}
                  />
                </td>
                <td className="figure">
                  {count > 1 && (
                    <NumberField
                      className="is-quiet"
                      label={`${name}: how many are sold`}
                      value={sold}
                      onCommit={(typed) => (typed > count ? `There are only ${count}.` : change({ sold: typed }))}
                    />
                  )}
                </td>
                <td className="figure">
                  <NumberField
                    className="is-quiet is-long"
                    label={`${name}: gold each`}
                    value={goldEach}
                    onCommit={(typed) => change({ goldEach: typed })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Account({ sheet, choose }: PartProps): ReactElement {
  const { coinsGold, salesGold, oldGold, wagesGold, keptGold, oddGold, dividedGold } = sheet;
  const lines = [
    ['Coins found', coinsGold],
    ['Sales', salesGold],
    ['Already in the common purse', oldGold],
    ['Less wages', wagesGold],
  ] as const;
  const most = keptGold + oddGold + dividedGold;
  return (
    <dl className="homecoming-account" aria-label="The account">
      {lines.map(
        ([label, gold]) =>
          gold > 0 && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{goldText(gold)}</dd>
            </div>
          ),
      )}
      <div>
        <dt>Left in the common purse</dt>
        <dd>
          <NumberField
            className="is-long"
            label="Gold left in the common purse"
            value={keptGold}
            onCommit={(typed) =>
              typed > most + 0.001 ? `There is only ${goldText(most)}.` : choose({ keptGold: typed })
            }
          />{' '}
          gp
        </dd>
      </div>
      {oddGold > 0 && (
        <div>
          <dt>Odd coins, which stay there too</dt>
          <dd>{goldText(oddGold)}</dd>
        </div>
      )}
      <div className="homecoming-total">
        <dt>To divide</dt>
        <dd>{goldText(dividedGold)}</dd>
      </div>
    </dl>
  );
}

function Shares({ sheet: { shares }, choices: { people }, choose }: PartProps): ReactElement {
  const hasWages = shares.some(({ terms }) => terms?.goldOwed);
  const hasMore = shares.some(({ rise, terms }) => rise || terms);
  return (
    <table className="data-table homecoming-shares" aria-label="Shares">
      <thead>
        <tr>
          <th>Who</th>
          {hasWages && <th className="figure">Wages, gp</th>}
          <th className="figure">Share</th>
          <th>Gets</th>
          <th>Experience</th>
          <th>{hasMore && 'And then'}</th>
        </tr>
      </thead>
      <tbody>
        {shares.map(({ character: { id, name, isPresent }, terms, ...person }) => {
          const change = (changes: NonNullable<typeof people>[string]): string | null =>
            choose({ people: { ...people, [id]: { ...people?.[id], ...changes } } });
          const owed = terms?.goldOwed ?? 0;
          return (
            <tr key={id}>
              <th scope="row">
                {name}{' '}
                <small>
                  {[terms && 'retainer', !isPresent && 'away', person.stayedHome && 'stayed in town']
                    .filter(Boolean)
                    .join(', ')}
                </small>
              </th>
              {hasWages && (
                <td className="figure">
                  {owed > 0 && (
                    <NumberField
                      label={`${name}: wages paid`}
                      value={person.wagesGold}
                      onCommit={(wagesGold) =>
                        wagesGold > owed ? `${name} is owed ${goldText(owed)}.` : change({ wagesGold })
                      }
                    />
                  )}
                  {person.wagesGold < owed && <small> of {owed}</small>}
                </td>
              )}
              <td className="figure">
                <NumberField label={`${name}: share`} value={person.share} onCommit={(share) => change({ share })} />
              </td>
              <td>{person.gold > 0 ? goldText(person.gold) : '–'}</td>
              <td>
                <span className="row">
                  <Checkbox
                    label={`${name} earns experience`}
                    hidesLabel
                    isChecked={person.earnsExperience}
                    onChange={(earnsExperience) => change({ earnsExperience, experience: undefined })}
                  />
                  <NumberField
                    className="is-quiet is-long"
                    label={`${name}: experience`}
                    value={person.experience}
                    onCommit={(experience) => change({ experience })}
                  />
                  <small title="For the prime requisite, and already counted">{person.primeBonus}</small>
                </span>
              </td>
              <td>
                <span className="row wraps">
                  {person.rise && (
                    <strong>
                      <Checkbox
                        label={person.rise}
                        isChecked={person.takesLevels}
                        onChange={(takesLevels) => change({ takesLevels })}
                      />
                    </strong>
                  )}
                  {terms && (
                    <Checkbox
                      label={`Check loyalty ${terms.loyalty}`}
                      isChecked={person.checksLoyalty}
                      onChange={(checksLoyalty) => change({ checksLoyalty })}
                    />
                  )}
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Enter in a figure shows what follows from it, and a second Enter settles. */
function holdEnter(event: KeyboardEvent): void {
  const field = event.target;
  if (event.key !== 'Enter' || !(field instanceof HTMLInputElement) || ['checkbox', 'radio'].includes(field.type))
    return;
  event.preventDefault();
  requestAnimationFrame(() => {
    if (field.ariaInvalid !== 'true') field.form?.querySelector<HTMLElement>('[type=submit]')?.focus();
  });
}

export function HomecomingDialog(): ReactElement {
  const campaign = useCampaign();
  const [choices, setChoices] = useState<HomecomingChoices>({});
  const sheet = useMemo(() => shownHomecoming(campaign, choices), [campaign, choices]);
  const { placeName, worthGold, spentGold, treasureRule, payment } = sheet;

  function choose(changes: HomecomingChoices): string | null {
    const { data, error } = homecomingChoicesSchema.safeParse({ ...choices, ...changes });
    if (data) setChoices(data);
    return error?.issues[0]?.message ?? null;
  }
  const part = { sheet, choices, choose };

  return (
    <FormDialog
      label={placeName ? `Home to ${placeName}` : 'Share out the treasure'}
      className="homecoming"
      submitLabel="Share out"
      hasFocusOnSubmit
      onSubmit={() => attempt({ type: 'come-home', ...choices, paidAs: payment.paidAs })}
      onClose={() => show({ dialog: null })}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields inside it */}
      <div className="stack homecoming-sheet" onKeyDown={holdEnter}>
        {!placeName && <small>This is no town. Sharing out here counts it as safety.</small>}
        <div className="homecoming-top">
          {sheet.lots.length > 0 && <Lots {...part} />}
          <Account {...part} />
        </div>
        <div className="row homecoming-experience">
          <span>
            Treasure worth <strong>{goldText(worthGold)}</strong>
            {spentGold > 0 && `, ${goldText(spentGold)} of it spent here already,`} earns
          </span>
          <NumberField
            className="is-long"
            label="Experience in all"
            value={sheet.experience}
            onCommit={(experience) => choose({ experience })}
          />
          <span className="grows">XP</span>
          {treasureRule.isShown && (
            <Checkbox
              label="Experience for treasure"
              explanation={treasureRule.explanation}
              isChecked={sheet.isRewarded}
              onChange={(isOn) => run({ type: 'set-rule-option', ...treasureRule.option, isOn })}
            />
          )}
        </div>
        <Shares {...part} />
        {(sheet.dividedGold > 0 || payment.warning) && (
          <div className="row">
            <span>Shares are paid</span>
            <Segmented
              label="Shares are paid"
              value={payment.paidAs}
              options={payment.options}
              onChange={(paidAs) => choose({ paidAs })}
            />
            <small className="problem-text" role="status">
              {payment.warning}
            </small>
          </div>
        )}
      </div>
    </FormDialog>
  );
}
