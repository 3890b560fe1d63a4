import type { Character } from '@shared/party/character';
import { bodyPoundsOf } from '@shared/party/conveyance';
import { packPounds } from '@shared/party/inventory';
import { tenths } from '@shared/text/wording';
import type { ReactElement } from 'react';
import { Captioned } from '../../components/choice-controls';
import { InlineField, typedNumber } from '../../components/inline-field';
import { editCharacter } from './edit-character';
import { ItemList } from './item-list';

export function BodyWeightField({ character, label }: { character: Character; label: string }): ReactElement {
  return (
    <InlineField
      className="is-number"
      label={label}
      placeholder={String(bodyPoundsOf(character))}
      value={String(character.bodyPounds ?? '')}
      onCommit={(text) => editCharacter(character, { bodyPounds: text.trim() === '' ? null : typedNumber(text) })}
    />
  );
}

export function InventoryFields({ character }: { character: Character }): ReactElement {
  return (
    <Captioned caption="Inventory (it adds to the unlisted load)">
      <ItemList label="Inventory" items={character.items} onChange={(items) => editCharacter(character, { items })} />
      {character.pack && (
        <small>Also carries the shared pack and purse: {tenths(packPounds(character.pack))} lb.</small>
      )}
    </Captioned>
  );
}
