import type { CharacterDraft } from '@shared/exchange/importers/characters/drafting';
/** What `import --json` says of each creature and table. */
import { finishedCreature } from '@shared/exchange/importers/creatures/drafted-powers';
import type { Preview } from '@shared/exchange/importers/read-import';
import type { CreatureDraft } from '@shared/exchange/importers/reading';
import { plainParts } from '@shared/model/tables/table';
import type { ImportPlan } from '@shared/play/importing/plan-import';
import type { RoomDraft, SiteDraft } from '@shared/play/importing/plan-sites';
import { creatureSentences } from '@shared/views/powers/sentences';

export function creatureJson(draft: CreatureDraft): object {
  const creature = finishedCreature(draft);
  const { name, armourClass, hitDice, movement, morale, experience, routines } = creature;
  const figures = {
    armourClass,
    hitDice,
    movement: { walk: movement.walk, fly: movement.fly ?? null, swim: movement.swim ?? null },
    morale,
    experience,
    attacks: routines.map(({ strikes }) =>
      strikes.map((strike) => ({ name: strike.name, count: strike.count, damage: strike.damage })),
    ),
    powers: creatureSentences(creature),
  };
  return { name, ...draft.printed, figures };
}

export function tablesJson(preview: Preview, { tablesRead, library }: ImportPlan): object[] {
  return preview.tables.flatMap((table, index) =>
    table.treasure
      ? []
      : {
          ...table,
          rows: table.rows.map((row, at) => ({
            ...row,
            links: plainParts(tablesRead[index]?.rows[at]?.parts ?? []).flatMap((part) => {
              if (part.kind === 'table') return library.tables[part.tableId]?.name ?? [];
              return part.kind === 'creature' ? (library.creatures[part.creatureId]?.name ?? []) : [];
            }),
          })),
        },
  );
}

export function treasuresJson({ tables }: Preview): object[] {
  return tables.flatMap(({ name, treasure, rows }) =>
    treasure ? { name, kind: treasure, lines: rows.map(({ text }) => text) } : [],
  );
}

export function roomText({ name, readAloud, secret }: RoomDraft): string {
  return [name, readAloud && `Read aloud: ${readAloud}`, secret].filter(Boolean).join('\n');
}

export function siteJson({ name, levels }: SiteDraft): object {
  return {
    name,
    rooms: levels.flatMap(({ rooms }) => rooms.map((room) => ({ number: room.number, text: roomText(room) }))),
  };
}

export function characterJson({ character, sheet }: CharacterDraft) {
  const { name, role, race, classes, abilities, hitPoints, maxHitPoints, experience, armour, shield, notes } =
    character;
  return {
    ...{ name, role, race, classes, abilities, hitPoints, maxHitPoints, experience, armour, shield, notes },
    weapons: character.weapons.map(({ weaponId, plus, ammunition }) => ({ weaponId, plus, ammunition })),
    spells: character.spells.map((spell) => spell.name),
    items: character.items.map((item) => ({ name: item.name, count: item.count })),
    line: sheet.line,
  };
}
