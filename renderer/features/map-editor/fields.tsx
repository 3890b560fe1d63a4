import { orientationSchema } from '@shared/base/hex/layout';
import type { Campaign } from '@shared/model/campaign/campaign';
import { climateSchema } from '@shared/model/map/hex-map';
import { terrainsInOrder } from '@shared/model/map/terrain';
import { type ReactElement, useEffect, useRef } from 'react';
import { Captioned, idsToOptions, type Option, recordsToOptions } from '../../components/choice-controls';

/** Takes a colour when the picker closes. React's own `onChange` would make an undo step of every shade passed. */
export function ColourField({ value, onChange }: { value: string; onChange(colour: string): void }): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    const commit = (): void => onChange(input.value);
    input.addEventListener('change', commit);
    return () => input.removeEventListener('change', commit);
  }, [onChange]);
  useEffect(() => {
    if (ref.current) ref.current.value = value;
  }, [value]);
  return (
    <Captioned caption="Colour">
      <input ref={ref} className="colour-field" type="color" aria-label="Colour" />
    </Captioned>
  );
}

export function terrainOptions(campaign: Pick<Campaign, 'terrains'>): Option[] {
  return recordsToOptions(terrainsInOrder(campaign));
}

export const ORIENTATIONS = idsToOptions(orientationSchema.options);
export const CLIMATES = idsToOptions(climateSchema.options);
