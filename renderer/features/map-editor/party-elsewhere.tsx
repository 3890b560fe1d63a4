import { partyMap } from '@shared/model/world/ground';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { NOTHING_OPEN, type ToolProps } from './editor';
import { OfferedButton } from './tool-controls';

/** Over a map that is not the party's: where the party is, and the way to bring it here. */
export function PartyElsewhere({ editor: { campaign, choices, choose } }: ToolProps): ReactElement {
  const isBringing = choices.toolId === 'map' && choices.awaitsClick;
  const bring = (): void => choose({ ...NOTHING_OPEN, toolId: 'map', awaitsClick: !isBringing });
  return (
    <section className="row map-float map-hint" aria-label="The party’s map">
      <p aria-live="polite">
        {isBringing ? 'Click the hex where the party arrives.' : `The party is on “${partyMap(campaign).name}”.`}
      </p>
      <OfferedButton id="bring-party" label="Bring the party here" icon={Users} does={bring} isPressed={isBringing} />
    </section>
  );
}
