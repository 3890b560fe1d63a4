import type { Dwellers } from '../../model/sites/site';
import type { Library } from '../../model/tables/table';
import { type Names, namesIn } from '../tables/names';

/** In a room that holds the "ghoul (variant)" and no ordinary one, the word "ghouls" means those. */
export function namesInRoom(library: Library, dwellers: readonly Dwellers[], names = namesIn(library)): Names {
  const held = dwellers.flatMap(({ creatureId }) => library.creatures[creatureId] ?? []);
  const variants = new Map(
    held.flatMap((creature) => {
      const usual = namesIn(library).creature(/^(.+?) \(/.exec(creature.name)?.[1] ?? '');
      return usual && !held.some(({ id }) => id === usual.id) ? [[usual.id, creature] as const] : [];
    }),
  );
  return {
    ...names,
    creature(name) {
      const usual = names.creature(name);
      return variants.get(usual?.id ?? '') ?? usual;
    },
  };
}
