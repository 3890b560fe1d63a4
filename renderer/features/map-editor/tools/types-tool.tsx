import { TERRAIN_GLYPHS, type Terrain, terrainAtScale, terrainSchema } from '@shared/model/map/terrain';
import { presentChecks } from '@shared/views/travel/options';
import { Plus, SwatchBook, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { CaptionedSelect, Checkbox, idsToOptions, Select } from '../../../components/choice-controls';
import { CaptionedNumber, CaptionedText } from '../../../components/inline-field';
import { TerrainSwatch } from '../../../map/terrain-swatch';
import { attempt, run } from '../../../store/campaign-store';
import { useTheme } from '../../../store/preferences';
import { nextIdOf, type Tool, type ToolProps } from '../editor';
import { ColourField, terrainOptions } from '../fields';
import { TableFields } from '../table-fields';
import { OfferedButton } from '../tool-controls';
import { chosenTerrain } from './terrain-tool';

const CHECK_TIMES = ['09:00', '13:00', '17:00', '21:00', '01:00', '05:00'];
const CHECKS_AS = [...idsToOptions(terrainSchema.shape.checksAs.options), { id: 'own', label: 'Its own…' } as const];

interface Props {
  terrain: Terrain;
  edit(changes: Partial<Terrain>): string | null;
}

function CheckFields({ terrain, edit }: Props): ReactElement {
  const own = terrain.ownChecks;
  return (
    <>
      <div className="editor-pair">
        <CaptionedSelect
          label="Checks as"
          value={own ? 'own' : terrain.checksAs}
          options={CHECKS_AS}
          onChange={(id) =>
            edit(id === 'own' ? { ownChecks: presentChecks(terrain) } : { checksAs: id, ownChecks: null })
          }
        />
        <CaptionedSelect
          label="Classic rules as"
          value={terrain.classicAs}
          options={idsToOptions(terrainSchema.shape.classicAs.options)}
          onChange={(classicAs) => edit({ classicAs })}
        />
      </div>
      {own && (
        <div className="row editor-spread">
          <CaptionedNumber
            label="Chance in 10"
            value={own.chance}
            onCommit={(chance) => edit({ ownChecks: { ...own, chance } })}
          />
          <fieldset className="editor-watches" aria-label="Checks at">
            {CHECK_TIMES.map((time, watch) => (
              <Checkbox
                key={time}
                label={time}
                isChecked={own.watches.includes(watch)}
                onChange={(isOn) => {
                  const others = own.watches.filter((each) => each !== watch);
                  edit({ ownChecks: { ...own, watches: isOn ? [...others, watch].sort() : others } });
                }}
              />
            ))}
          </fieldset>
        </div>
      )}
    </>
  );
}

const TRAITS = [
  { trait: 'isWater', label: 'Water', explanation: 'Needs a boat' },
  { trait: 'isSteep', label: 'Steep', explanation: 'Roads only halve the cost' },
  { trait: 'isBarren', label: 'Barren', explanation: 'No water or grazing' },
] as const;

function TerrainForm({ editor, terrain }: ToolProps & { terrain: Terrain }): ReactElement {
  const edit = (changes: Partial<Terrain>): string | null =>
    attempt({ type: 'edit-terrain', terrainId: terrain.id, changes });
  return (
    <section className="editor-section" aria-label="Terrain type">
      <div className="editor-named">
        <CaptionedText
          label="Terrain name"
          value={terrain.name}
          hasFocusAtFirst={editor.choices.isNew}
          onCommit={(name) => edit({ name: name.trim() })}
        />
        <ColourField value={terrain.colour} onChange={(colour) => edit({ colour })} />
      </div>
      <div className="editor-pair">
        <CaptionedSelect
          label="Glyph"
          value={terrain.glyph}
          options={idsToOptions(TERRAIN_GLYPHS)}
          onChange={(glyph) => edit({ glyph })}
        />
        <div className="row editor-spread">
          <CaptionedNumber
            label="Cost a mile"
            value={terrain.pointsPerMile}
            onCommit={(pointsPerMile) => edit({ pointsPerMile })}
          />
          <CaptionedNumber
            label="Lost, %"
            value={terrain.lostPercent}
            onCommit={(lostPercent) => edit({ lostPercent })}
          />
        </div>
      </div>
      <CheckFields terrain={terrain} edit={edit} />
      <TableFields campaign={editor.campaign} owner={terrain} otherwise="None" onChange={edit} />
      <div className="editor-traits">
        {TRAITS.map(({ trait, ...words }) => (
          <Checkbox key={trait} {...words} isChecked={terrain[trait]} onChange={(isOn) => edit({ [trait]: isOn })} />
        ))}
      </div>
    </section>
  );
}

function TypeOptions({ editor }: ToolProps): ReactElement {
  const { campaign, choose } = editor;
  const terrain = chosenTerrain(editor);
  const theme = useTheme();
  function add(): void {
    if (!run({ type: 'add-terrain', name: 'New terrain', likeId: terrain.id })) return;
    choose({ terrainId: nextIdOf(campaign, 'terrain'), isNew: true });
  }
  return (
    <>
      <div className="row">
        <TerrainSwatch terrain={terrain} theme={theme} size={44} />
        <Select
          className="grows"
          label="Terrain to edit"
          value={terrain.id}
          options={terrainOptions(campaign)}
          onChange={(terrainId) => choose({ terrainId, isNew: false })}
        />
        <OfferedButton id="add-terrain" label="Add a terrain like this one" icon={Plus} does={add} look="icon" />
        <OfferedButton
          id="delete-terrain"
          label="Delete this terrain"
          icon={Trash2}
          does={() => run({ type: 'delete-terrain', terrainId: terrain.id }) && choose({ isNew: false })}
          look="icon"
        />
      </div>
      <TerrainForm key={terrain.id} editor={editor} terrain={terrain} />
    </>
  );
}

export const typesTool: Tool = {
  label: 'Types',
  title: 'Edit terrain types',
  icon: SwatchBook,
  key: 't',
  Options: TypeOptions,
  onMap: ({ campaign, map, scale, choose }) => ({
    onPick(hex) {
      const terrain = terrainAtScale(map.grid, hex, scale, campaign.terrains);
      if (terrain) choose({ terrainId: terrain.id, isNew: false });
    },
  }),
};
