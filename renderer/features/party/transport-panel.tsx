import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import type { Boat, Wagon } from '@shared/model/party/company';
import { AFOOT, boatNote, type Note, type ShownRider, shownRiders, wagonNote } from '@shared/views/party/transport';
import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons, IconButton } from '../../components/action-button';
import { Checkbox, Select } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';
import { editCharacter } from './edit-character';
import { RateField } from './rate-field';

interface RowProps {
  vehicle: Wagon | Boat;
  onEdit(changes: { name?: string; isPresent?: boolean }): string | null;
  children: ReactNode;
}

function VehicleRow({ vehicle, onEdit, children }: RowProps): ReactElement {
  const { id, name, isPresent } = vehicle;
  const remove = { type: 'remove-vehicle', vehicleId: id } as const;
  return (
    <li className="row">
      <Checkbox
        label={`${name} is here`}
        hidesLabel
        isChecked={isPresent}
        onChange={(isChecked) => onEdit({ isPresent: isChecked })}
      />
      <InlineField
        className="party-choice"
        label={`${name}: name`}
        value={name}
        onCommit={(text) => onEdit({ name: text.trim() })}
      />
      {children}
      <IconButton label={`${name}: remove`} icon={X} does={remove} />
    </li>
  );
}

function WagonRow({ campaign, wagon }: { campaign: Campaign; wagon: Wagon }): ReactElement {
  const note = wagonNote(campaign, wagon);
  const edit = (changes: Partial<Wagon>): string | null => attempt({ type: 'edit-wagon', wagonId: wagon.id, changes });
  return (
    <VehicleRow vehicle={wagon} onEdit={edit}>
      <span className="caption">Cargo, lb</span>
      <NumberField
        label={`${wagon.name}: cargo in pounds`}
        value={wagon.cargoPounds}
        takesChanges
        onCommit={(cargoPounds) => edit({ cargoPounds })}
      />
      <span className={note.isProblem ? 'grows problem-text' : 'grows muted'}>{note.text}</span>
    </VehicleRow>
  );
}

function BoatRow({ boat }: { boat: Boat }): ReactElement {
  const edit = (changes: Partial<Boat>): string | null => attempt({ type: 'edit-boat', boatId: boat.id, changes });
  return (
    <VehicleRow vehicle={boat} onEdit={edit}>
      <span className="caption">Places</span>
      <NumberField label={`${boat.name}: places`} value={boat.places} onCommit={(places) => edit({ places })} />
      <span className="caption">MV</span>
      <RateField label={`${boat.name}: MV`} movement={boat.movement} onCommit={(movement) => edit({ movement })} />
      <span className="grows" />
    </VehicleRow>
  );
}

function BoatNote({ text, isProblem }: Note): ReactElement {
  return <p className={isProblem ? 'problem-text' : 'muted'}>{text}</p>;
}

function VehicleList({ campaign }: { campaign: Campaign }): ReactElement {
  const { wagons, boats } = campaign.party.company;
  if (wagons.length + boats.length === 0) {
    return <p className="muted">Add a cart or wagon to haul more at half speed, or a boat to cross open water.</p>;
  }
  return (
    <>
      <ul className="stack vehicle-list" aria-label="Vehicles">
        {wagons.map((wagon) => (
          <WagonRow key={wagon.id} campaign={campaign} wagon={wagon} />
        ))}
        {boats.map((boat) => (
          <BoatRow key={boat.id} boat={boat} />
        ))}
      </ul>
      {boats.some(({ isPresent }) => isPresent) && <BoatNote {...boatNote(campaign)} />}
    </>
  );
}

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
