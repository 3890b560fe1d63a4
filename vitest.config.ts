import { defineConfig } from 'vitest/config';

const EVERY_COMMAND = 'tests/every-command/every-command.test.ts';
const resolve = { tsconfigPaths: true };

export default defineConfig({
  test: {
    globalSetup: 'tests/every-command/notes-folder.ts',
    // The default keeps a core free, which on two cores is half the machine.
    maxWorkers: '100%',
    projects: [
      {
        resolve,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [EVERY_COMMAND],
          setupFiles: 'tests/every-command/note-commands.ts',
          testTimeout: 180_000,
        },
      },
      // It reads what the others noted, so it goes after them.
      { resolve, test: { name: 'last', include: [EVERY_COMMAND], sequence: { groupOrder: 1 } } },
    ],
  },
});
