import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { AFOOT, type ShownRider, shownRiders } from '@shared/views/party/transport';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { run } from '../../store/campaign-store';
import { editCharacter } from './edit-character';
import { VehicleList } from './vehicle-list';

const ADD_VEHICLES = (['cart', 'wagon', 'boat'] as const).map(
  (kind): UiAction => ({ id: `add-${kind}`, label: `Add a ${kind}`, icon: Plus, does: { type: 'add-vehicle', kind } }),
);

function BodyWeightField({ character, pounds }: { character: Character; pounds: number }): ReactElement {
  return (
    <InlineField
      className="is-number"
      label={`${character.name}: body weight in pounds`}
      placeholder={String(pounds)}
      value={String(character.bodyPounds ?? '')}
      onCommit={(text) => editCharacter(character, { bodyPounds: text.trim() === '' ? null : typedNumber(text) })}
    />
  );
}

function MemberRow({ member, options, chosenId, riderPounds, load }: ShownRider): ReactElement {
  return (
    <tr>
      <th scope="row" className="is-wide">
        <span className="clipped">{member.name}</span>
      </th>
      <td>
        <Select
          className="party-choice"
          label={`${member.name} travels`}
          value={chosenId}
          options={options}
          onChange={(id) =>
            run({ type: 'set-conveyance', characterId: member.id, conveyanceId: id === AFOOT ? null : id })
          }
        />
      </td>
      <td className="figure">{riderPounds !== null && <BodyWeightField character={member} pounds={riderPounds} />}</td>
      <td className="muted">{load}</td>
    </tr>
  );
}

export function TransportPanel({ campaign }: { campaign: Campaign }): ReactElement {
  useActions('Party', ADD_VEHICLES);
  const riders = shownRiders(campaign);
  return (
    <>
      <h2>Mounts</h2>
      <table className="data-table party-table" aria-label="Mounts">
        <thead>
          <tr>
            <th className="is-wide">Name</th>
            <th>Travels</th>
            <th className="figure">Rider, lb</th>
            <th>Load</th>
          </tr>
        </thead>
        <tbody>
          {riders.map((rider) => (
            <MemberRow key={rider.member.id} {...rider} />
          ))}
        </tbody>
      </table>
      {!riders.some(({ member }) => member.role === 'animal') && (
        <p className="muted">To ride or hitch an animal, first add it to the roster with the role Animal.</p>
      )}
      <header className="row">
        <h2 className="grows">Wagons and boats</h2>
        <ActionButtons actions={ADD_VEHICLES} />
      </header>
      <VehicleList campaign={campaign} />
    </>
  );
}
