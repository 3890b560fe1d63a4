import type { Campaign } from '@shared/model/campaign/campaign';
import type { Boat, Wagon } from '@shared/model/party/company';
import { boatNote, type Note, wagonNote } from '@shared/views/party/transport';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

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
      <NumberField label={`${boat.name}: MV`} value={boat.movement} onCommit={(movement) => edit({ movement })} />
      <span className="grows" />
    </VehicleRow>
  );
}

function BoatNote({ text, isProblem }: Note): ReactElement {
  return <p className={isProblem ? 'problem-text' : 'muted'}>{text}</p>;
}

export function VehicleList({ campaign }: { campaign: Campaign }): ReactElement {
  const { wagons, boats } = campaign.company;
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
