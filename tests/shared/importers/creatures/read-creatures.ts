import { builtInContent } from '@node/campaigns/built-in-content';
import { creaturesFormat } from '@shared/exchange/importers/creatures/format';
import type { Reading } from '@shared/exchange/importers/reading';
import type { Creature } from '@shared/model/bestiary/creature';

const { terrains, spells } = builtInContent();

export function readingOf(text: string, answers: Record<string, string> = {}): Reading | null {
  return creaturesFormat.read({ name: 'Pasted', extension: '', text, terrains, spells, answers });
}

export function creaturesIn(text: string): Omit<Creature, 'id'>[] {
  return readingOf(text)?.creatures.map(({ creature }) => creature) ?? [];
}

/** "line: text" */
export function notesOn(text: string): string[] {
  return readingOf(text)?.notes.map(({ line, text: note }) => `${line}: ${note}`) ?? [];
}

/** "2 claw 1d3, 1 bite 1d6 or 1 sling 1d4" */
export function attacksOf(creature: Pick<Creature, 'routines'> | undefined): string {
  const routines = creature?.routines ?? [];
  return routines
    .map(({ strikes }) => strikes.map(({ count, name, damage }) => `${count} ${name} ${damage}`).join(', '))
    .join(' or ');
}
