import { bestNamed } from '@shared/base/text/best-named';
import { expect, it } from 'vitest';

const ITEMS = [
  { label: 'Bridge keeper', keywords: 'troll' },
  { label: 'Ice trollop' },
  { label: 'Ogre' },
  { label: 'Sea troll' },
  { label: 'Strolling player' },
  { label: 'Troll' },
  { label: 'Trollhound' },
];

it.each([
  [' Troll ', ['Troll', 'Sea troll', 'Trollhound', 'Ice trollop', 'Strolling player', 'Bridge keeper']],
  ['tro', ['Troll', 'Trollhound', 'Ice trollop', 'Sea troll', 'Strolling player', 'Bridge keeper']],
  ['troll sea', ['Sea troll']],
  ['', ['Bridge keeper', 'Ice trollop', 'Ogre', 'Sea troll', 'Strolling player', 'Troll', 'Trollhound']],
])('a search for “%s” finds %j', (query, labels) => {
  expect(bestNamed(ITEMS, query).map(({ label }) => label)).toEqual(labels);
});
