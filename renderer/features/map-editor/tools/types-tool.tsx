import { TERRAIN_GLYPHS, type Terrain } from '@shared/model/map/terrain';
import { terrainAtScale } from '@shared/model/map/terrain-grid';
import { Plus, SwatchBook, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { CaptionedNumber, CaptionedSelect, CaptionedText } from '../../../components/captioned-fields';
import { Checkbox, idsToOptions, Select } from '../../../components/choice-controls';
import { TerrainSwatch } from '../../../map/terrain-swatch';
import { attempt, run } from '../../../store/campaign-store';
import { useTheme } from '../../../store/preferences';
import { ColourField } from '../colour-field';
import { nextIdOf, type Tool, type ToolProps } from '../editor';
import { TableFields, terrainOptions } from '../fields';
import { OfferedButton } from '../tool-controls';
import { CheckFields } from './check-fields';
import { chosenTerrain } from './terrain-tool';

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
      <TableFields
        campaign={editor.campaign}
        tableIds={terrain.tableIds}
        otherwise="None"
        onChange={(tableIds) => edit({ tableIds })}
      />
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
