import { idsOf } from '@shared/base/fields';
import { tenths } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { COINS, type Pack, packPounds, pursePounds } from '@shared/model/party/inventory';
import { countsInUse } from '@shared/model/party/kit';
import { weightsShown } from '@shared/play/party/store-characters';
import { shownPack } from '@shared/views/party/transport';
import { speechOf, spokenKit } from '@shared/views/speech';
import type { ReactElement } from 'react';
import { Captioned, Select } from '../../components/choice-controls';
import { CaptionedNumber } from '../../components/inline-field';
import { attempt, run, useCampaign } from '../../store/campaign-store';
import { editCharacter } from './edit-character';
import { LoadField } from './identity-fields';
import { ItemList } from './item-list';

export function InventoryPanel({ character }: { character: Character }): ReactElement {
  const campaign = useCampaign();
  const weights = weightsShown(campaign);
  const { name, items, pack } = character;
  return (
    <>
      <h2>What {name} carries</h2>
      <LoadField character={character} />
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

export function PackPanel({ campaign }: { campaign: Campaign }): ReactElement {
  const { pack, carrierId, carriers, note } = shownPack(campaign);
  return (
    <>
      <h2>
        Pack and purse <small>{tenths(packPounds(pack))} lb</small>
      </h2>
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
      <div className="row fields">
        {idsOf(COINS)
          .toReversed()
          .map((coin) => (
            <CaptionedNumber
              key={coin}
              caption={COINS[coin].name}
              className="is-long"
              label={`${COINS[coin].name} pieces`}
              value={pack.purse[coin]}
              takesChanges
              onCommit={(coins) => editPack({ purse: { ...pack.purse, [coin]: coins } })}
            />
          ))}
        <small className="beside-fields">{tenths(pursePounds(pack))} lb, at ten coins to the pound</small>
      </div>
      <ItemList label="Shared pack" items={pack.items} onChange={(items) => editPack({ items })} />
      <small>Rations, water and fodder are counted on the Travel screen, and weigh nothing here.</small>
    </>
  );
}
