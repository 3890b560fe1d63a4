import { idsOf } from '@shared/base/fields';
import { tenths } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import {
  COINS,
  goldText,
  ownGoods,
  type Pack,
  type Purse,
  packPounds,
  purseGold,
  pursePounds,
} from '@shared/model/party/inventory';
import { countsInUse } from '@shared/model/party/kit';
import { heldBy, THE_PACK } from '@shared/play/goods/move-goods';
import { weightsShown } from '@shared/play/party/store-characters';
import { shownPiles, sumText } from '@shared/views/goods/piles';
import { shownPack } from '@shared/views/party/transport';
import { speechOf, spokenKit } from '@shared/views/speech';
import type { ReactElement } from 'react';
import { ActionButton } from '../../components/action-button';
import { Captioned, Select } from '../../components/choice-controls';
import { CaptionedNumber } from '../../components/inline-field';
import { attempt, run, useCampaign } from '../../store/campaign-store';
import { LyingHere, stripAction } from '../goods/lying-here';
import { MoveButton } from '../goods/move-button';
import { editCharacter } from './edit-character';
import { LoadField } from './identity-fields';
import { ItemList } from './item-list';

function PurseFields({ goods, onChange }: { goods: Pack; onChange(purse: Purse): string | null }): ReactElement {
  const { purse } = goods;
  const foundGold = Math.min(goods.foundGold ?? 0, purseGold(purse));
  return (
    <div className="row fields">
      {idsOf(COINS)
        .toReversed()
        .map((coin) => (
          <CaptionedNumber
            key={coin}
            caption={COINS[coin].name}
            className="is-long"
            label={`${COINS[coin].name} pieces`}
            value={purse[coin]}
            takesChanges
            onCommit={(coins) => onChange({ ...purse, [coin]: coins })}
          />
        ))}
      <small className="beside-fields">
        {tenths(pursePounds({ purse }))} lb
        {foundGold > 0 ? `. ${goldText(foundGold)} is treasure to share.` : ', at ten coins to the pound'}
      </small>
    </div>
  );
}

export function InventoryPanel({ character }: { character: Character }): ReactElement {
  const campaign = useCampaign();
  const weights = weightsShown(campaign);
  const { name, items, pack } = character;
  const savings = shownPiles(campaign).filter(({ ownerId }) => ownerId === character.id);
  return (
    <>
      <header className="row">
        <h2 className="grows clipped">What {name} carries</h2>
        {character.isDead && <ActionButton action={{ ...stripAction(character), label: 'Take the gear' }} />}
        <MoveButton from={heldBy(character)} />
      </header>
      {character.isDead && <LyingHere campaign={campaign} hasKey={false} />}
      <LoadField character={character} />
      <PurseFields goods={ownGoods(character)} onChange={(purse) => editCharacter(character, { purse })} />
      {savings.map(({ id, text, where }) => (
        <p key={id}>
          Savings: {text}. <span className="muted">{where}</span>
        </p>
      ))}
      <ItemList
        label="Inventory"
        items={items}
        kit={spokenKit(speechOf(campaign), character, weights)}
        countsInUse={countsInUse(character)}
        onChange={(changed) => editCharacter(character, { items: changed })}
      />
      {pack && <p>Also the shared pack and purse: {tenths(packPounds(pack))} lb.</p>}
    </>
  );
}

const NOBODY = 'NOBODY';

function editPack(changes: Partial<Pack>): string | null {
  return attempt({ type: 'edit-pack', changes });
}

/** In the wagons, and on the ground. */
function GoodsElsewhere({ campaign }: { campaign: Campaign }): ReactElement {
  const piles = shownPiles(campaign);
  return (
    <>
      {campaign.party.company.wagons.map(
        ({ id, name, goods }) =>
          goods && (
            <section key={id} className="row pile" aria-label={name}>
              <p className="grows">
                <strong>{name}</strong> <small>{sumText(goods)}</small>
              </p>
              <MoveButton from={{ kind: 'wagon', wagonId: id }} hasKey={false} />
            </section>
          ),
      )}
      {piles.length > 0 && (
        <section className="stack" aria-label="Left lying">
          <h3>Left lying</h3>
          {piles.map(({ id, name, where, text, sum }) => (
            <p key={id} className="clipped" title={text}>
              {where} <small>{`${name}: ${sum}`}</small>
            </p>
          ))}
        </section>
      )}
    </>
  );
}

export function PackPanel({ campaign }: { campaign: Campaign }): ReactElement {
  const { pack, carrierId, carriers, note } = shownPack(campaign);
  return (
    <>
      <header className="row">
        <h2 className="grows">
          Pack and purse <small>{sumText(pack)}</small>
        </h2>
        <MoveButton from={THE_PACK} />
      </header>
      <Captioned caption="Carried by">
        <span className="row">
          <Select
            className="party-choice"
            label="Carried by"
            value={carrierId ?? NOBODY}
            options={[{ id: NOBODY, label: 'Nobody' }, ...carriers]}
            onChange={(id) => run({ type: 'hand-over-pack', carrierId: id === NOBODY ? null : id })}
          />
          <span className={note.isProblem ? 'problem-text' : 'muted'}>{note.text}</span>
        </span>
      </Captioned>
      <PurseFields goods={pack} onChange={(purse) => editPack({ purse })} />
      <ItemList label="Shared pack" items={pack.items} onChange={(items) => editPack({ items })} />
      <GoodsElsewhere campaign={campaign} />
    </>
  );
}
