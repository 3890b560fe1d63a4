import { readingSentence, type ShownReading } from '@shared/views/powers/offers';
import { speechOf } from '@shared/views/speech';
import type { ReactElement } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { useCampaign } from '../../store/campaign-store';
import './read-powers-list.css';

interface Props {
  readings: readonly ShownReading[];
  /** The words of those that are unticked. */
  leftOut: readonly string[];
  onChange(leftOut: string[]): void;
}

/** Each power beside the words that it was read from. */
export function ReadPowersList({ readings, leftOut, onChange }: Props): ReactElement | null {
  const voice = speechOf(useCampaign());
  if (readings.length === 0) return null;
  return (
    <ul className="read-powers">
      {readings.map((reading) => (
        <li key={`${reading.words} ${readingSentence(reading, voice)}`}>
          <Checkbox
            label={readingSentence(reading, voice)}
            explanation={reading.caveats.join(' ')}
            isChecked={!leftOut.includes(reading.words)}
            onChange={(isTicked) =>
              onChange(isTicked ? leftOut.filter((words) => words !== reading.words) : [...leftOut, reading.words])
            }
          />
          <q>{reading.words}</q>
        </li>
      ))}
    </ul>
  );
}
