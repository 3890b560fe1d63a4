import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { refuse } from '@shared/base/refusal';
import { counted, listed, rangeText } from '@shared/base/text/wording';
import { characterText } from '@shared/exchange/importers/characters/character-text';
import { checkImportSize } from '@shared/exchange/importers/decode';
import { contentsText, noteText, partyText, routineText } from '@shared/exchange/importers/describe-import';
import { doubtsOf, doubtText } from '@shared/exchange/importers/doubts';
import { type Preview, previewToAdditions, readImport, unpackImport } from '@shared/exchange/importers/read-import';
import { AS_A_KEY } from '@shared/exchange/importers/sites/format';
import type { Campaign } from '@shared/model/campaign/campaign';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import { type Additions, type ImportPlan, planImport } from '@shared/play/importing/plan-import';
import type { SiteTarget } from '@shared/play/importing/plan-sites';
import { campaignRulesChoice } from '@shared/rule-sets/registry';
import { targetOf } from '@shared/views/sites/key-target';
import { placeEntries } from '@shared/views/sites/places';
import { TREASURE_KIND_NAMES } from '@shared/views/tables/treasure';
import { Option } from 'commander';
import { builtInContent } from '../../campaigns/built-in-content';
import { ENGINE } from '../../campaigns/engine';
import { errorCode, fileRefusal } from '../../storage/disk/file-problems';
import { updateCampaignFile } from '../../storage/update-campaign-file';
import type { CliCommand } from '../cli-command';
import { characterJson, creatureJson, roomText, siteJson, tablesJson, treasuresJson } from './import-json';

interface Options {
  into?: string;
  moveParty?: true;
  scale?: string;
  site?: string;
  answer?: string[];
  sameNames: Additions['sameNames'];
}

const MOST_TABLES_IN_FULL = 20;
const MOST_NOTES_IN_FULL = 10;

async function readSource(path: string): Promise<Uint8Array> {
  try {
    checkImportSize((await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') refuse(`There is no file ${path}.`);
    throw fileRefusal(`${basename(path)} could not be read`, error);
  }
}

function previewFor(campaign: Campaign, path: string, content: Uint8Array | string, options: Options): Preview {
  const given = (options.answer ?? []).map((pair) => {
    const [, id = '', choice = ''] = /^(.+)=([^=]+)$/.exec(pair) ?? refuse(`--answer takes ID=CHOICE, not "${pair}".`);
    return [id, choice] as const;
  });
  const answers = {
    ...(options.site !== undefined && AS_A_KEY),
    ...Object.fromEntries(options.scale ? [...given, ['scale', options.scale]] : given),
  };
  const terrains = Object.values(campaign.terrains);
  const preview = readImport({
    fileName: basename(path),
    content,
    terrains,
    spells: Object.values(campaign.spells),
    rules: campaignRulesChoice(campaign),
    answers,
  });
  for (const [id, choice] of given) {
    const question = preview.questions.find((each) => each.id === id) ?? refuse(`The import asks no question "${id}".`);
    const choices = question.options.map((option) => option.id);
    if (!choices.includes(choice)) refuse(`The answer to "${id}" is ${listed(choices, 'or')}, not "${choice}".`);
  }
  return preview;
}

interface Imported {
  preview: Preview;
  plan: ImportPlan;
  before: Campaign;
  campaign: Campaign;
}

function targetNamed(campaign: Campaign, wanted: string): SiteTarget {
  const [entry, other] = placeEntries(campaign).filter(({ name, site }) =>
    [name, site?.name].some((each) => each?.toLowerCase() === wanted.toLowerCase()),
  );
  if (!entry) refuse(`The campaign has no site or place called "${wanted}".`);
  if (other) refuse(`More than one site or place is called "${wanted}". Rename one, or import it in the app.`);
  return targetOf(entry);
}

function importInto(
  campaign: Campaign,
  preview: Preview,
  { sameNames, into, moveParty, scale, site }: Options,
): Imported {
  const keysScale = scale === undefined ? undefined : scale === '24' ? ('region' as const) : ('local' as const);
  // With no campaign there is no map for a key to miss.
  const additions = {
    ...previewToAdditions(preview),
    ...(!into && { keys: [] }),
    sameNames,
    movesParty: moveParty,
    keysScale,
    siteTarget: into && site !== undefined ? targetNamed(campaign, site) : undefined,
  };
  const plan = planImport(campaign, additions);
  const after = into ? runUnattended(campaign, { type: 'import', ...additions }) : campaign;
  return { preview, plan, before: campaign, campaign: after };
}

function previewLines(preview: Preview): string[] {
  const { tables, creatures, spells = [], characters = [], maps, keys = [], sites = [], questions } = preview;
  return [
    ...sites.flatMap(({ name, levels }) =>
      levels.flatMap((level) => [
        `${name}${level.name ? `, ${level.name}` : ''} (${counted(level.rooms.length, 'room')})`,
        ...level.rooms.map((room) => `  ${room.number.padEnd(7)} ${roomText(room).replaceAll('\n', ' ')}`),
      ]),
    ),
    ...characters.flatMap(({ character }) => {
      const { figures, details } = characterText(character, preview.rules);
      return [`${character.name}: ${figures}`, ...details.map((detail) => `  ${detail}`)];
    }),
    ...tables.flatMap(({ name, dice, rows, treasure }) => [
      `${name} (${treasure ? `${TREASURE_KIND_NAMES[treasure].toLowerCase()}, ${counted(rows.length, 'line')}` : `${dice}, ${counted(rows.length, 'row')}`})`,
      ...(tables.length > MOST_TABLES_IN_FULL ? [] : rows).map(
        ({ min, max, text }) => `  ${treasure ? '' : `${rangeText(min, max).padEnd(7)} `}${text}`,
      ),
    ]),
    ...creatures.map(
      ({ creature, printed }) => `${creature.name}: AC ${printed.armourClass ?? '?'}, HD ${printed.hitDice}`,
    ),
    ...spells.map(({ name, list }) => `${name}: ${list} list`),
    ...maps.map(({ map, hexCount }) => `${map.name}: ${counted(hexCount, 'hex', 'hexes')}`),
    ...keys.map(({ hex, text }) => `${hex}: ${text.replaceAll('\n', ' ')}`),
    ...questions.map(({ id, label, answer }) => `${label}: --answer "${id}=${answer}"`),
  ];
}

export const importCommand: CliCommand<[source: string], Options> = {
  name: 'import',
  description: 'read tables, a map, a key, creatures or characters, and show them or add them to a campaign',
  declare: (command) =>
    command
      .argument('<SOURCE>', 'the file to read')
      .option('--into <FILE>', 'the campaign to add them to; without it, nothing is changed')
      .option('--site <NAME>', 'read it as a numbered key, for the site or place of this name')
      .option('--move-party', 'move the party to an imported map even if play has begun')
      .addOption(new Option('--scale <MILES>', 'the size of the hexes in an imported map or key').choices(['6', '24']))
      .option('--answer <ID=CHOICE>', 'change something that the preview assumed', (pair, pairs?: string[]) => [
        ...(pairs ?? []),
        pair,
      ])
      .addOption(
        new Option('--same-names <CHOICE>', 'for names that the campaign has already')
          .choices(['keep-both', 'replace', 'skip'])
          .default('keep-both'),
      ),

  async run([path], options) {
    const content = await unpackImport(await readSource(path));
    const update = (campaign: Campaign): Imported =>
      importInto(campaign, previewFor(campaign, path, content, options), options);
    const { preview, plan, before } = options.into
      ? await updateCampaignFile(options.into, ENGINE, update)
      : update(newCampaign({ name: 'Preview', seed: 1 }, builtInContent()));

    // Without a campaign there are no names to collide with.
    const notes = [...preview.notes, ...plan.notes.filter(({ kind }) => options.into || kind === 'flagged')];
    const doubts = doubtsOf(preview, notes).map((doubt) => doubtText(preview, doubt));
    const routine = notes.filter(({ kind }) => kind !== 'flagged');
    const folded =
      routine.length > MOST_NOTES_IN_FULL
        ? [`Routine notes: ${routineText(routine)}. --json lists them.`]
        : routine.map(noteText);
    const closing = options.into ? `Added ${contentsText(plan)} to ${options.into}.` : 'Add --into FILE to keep this.';
    const hint = plan.partysMap ? '' : ' To move it, use Edit map in the app, or import with --move-party.';
    const party = options.into && plan.maps.length > 0 ? [partyText(before, plan) + hint] : [];
    const heading = `Read as ${preview.format}: ${contentsText(preview)}.`;
    return {
      text: [
        heading,
        ...previewLines(preview),
        ...folded,
        ...doubts.map((doubt) => `Doubt: ${doubt}`),
        closing,
        ...party,
      ].join('\n'),
      json: {
        format: preview.format,
        tables: tablesJson(preview, plan),
        maps: preview.maps.map(({ map, hexCount }) => ({ name: map.name, hexCount })),
        creatures: preview.creatures.map(creatureJson),
        keys: (preview.keys ?? []).map(({ hex, text }) => ({ hex, text })),
        sites: (preview.sites ?? []).map(siteJson),
        characters: (preview.characters ?? []).map(characterJson),
        treasures: treasuresJson(preview),
        questions: preview.questions.map(({ id, label, answer, options }) => ({ id, label, answer, options })),
        doubts,
        warnings: notes.map(noteText),
        movedParty: Boolean(options.into && plan.partysMap),
        saved: Boolean(options.into),
      },
    };
  },
};
