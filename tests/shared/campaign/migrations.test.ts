import { FORMAT_VERSION } from '@shared/model/campaign/campaign';
import { MIGRATIONS, type Migration, migrate } from '@shared/model/campaign/read-campaign';
import { expect, test } from 'vitest';

const content = { terrains: [], creatures: [], spells: [], tables: [] };
const migrations: Record<number, Migration> = {
  1: ({ title, ...rest }) => ({ ...rest, name: title }),
  2: (older) => ({ ...older, name: (older.name as string).toUpperCase() }),
};

test('migrations run in order, and each raises the format', () => {
  expect(migrate({ formatVersion: 1, title: 'Fens' }, 1, 3, content, migrations)).toEqual({
    formatVersion: 3,
    name: 'FENS',
  });
});

test('a campaign skips the migrations that it has had', () => {
  expect(migrate({ formatVersion: 2, name: 'Fens' }, 2, 3, content, migrations)).toEqual({
    formatVersion: 3,
    name: 'FENS',
  });
});

test('a gap in the path is refused', () => {
  expect(() => migrate({ name: 'Fens' }, 2, 4, content, migrations)).toThrow(
    'is in format 3, which this Hexmarch cannot',
  );
});

test('data that breaks a migration is called damaged', () => {
  expect(() => migrate({ name: 7 }, 2, 3, content, migrations)).toThrow(
    'is damaged: it could not be upgraded from format 2.',
  );
});

test('there is a migration from every earlier format', () => {
  const earlier = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => String(index + 1));
  expect(Object.keys(MIGRATIONS)).toEqual(earlier);
});
