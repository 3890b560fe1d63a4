import type { Campaign } from '@shared/model/campaign/campaign';
import { type Level, levelsOf, type Site } from '@shared/model/sites/site';
import type { LevelChanges } from '@shared/play/sites/prep-commands';
import { usualWandering } from '@shared/views/sites/prep';
import { ArrowUpRight, ImagePlus } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { bridge } from '../../../bridge';
import { ActionButton, ActionMenu, IconButton } from '../../../components/action-button';
import {
  Captioned,
  CaptionedSelect,
  namesToOptions,
  recordsToOptions,
  Select,
} from '../../../components/choice-controls';
import { InlineField } from '../../../components/inline-field';
import { SearchSelect, tableOptions } from '../../../components/search-select';
import { attempt, run } from '../../../store/campaign-store';
import { notifyIfRefused } from '../../../store/notices';
import { show } from '../../../store/view-store';
import { nextIdOf } from '../../map-editor/editor';
import { OptionalNumber } from './optional-number';

/** No id begins with a bracket. */
const NO_TABLE = '(none)';
const LIGHTS = namesToOptions({ never: 'Dark', 'by-day': 'By day', always: 'Always' });

interface Props {
  campaign: Campaign;
  site: Site;
  level: Level;
  onShow(levelId: string | undefined): void;
}

export function LevelBar({ campaign, site, level, onShow }: Props): ReactElement {
  const { tables } = campaign;
  const options = useMemo(() => [{ id: NO_TABLE, label: 'None' }, ...tableOptions({ tables })], [tables]);
  const levels = levelsOf(site);
  const onLevel = { siteId: site.id, levelId: level.id };
  const edit = (changes: LevelChanges): string | null => attempt({ type: 'edit-level', ...onLevel, changes });
  const usual = usualWandering(campaign);
  const { chance, sides } = level.odds ?? usual;
  const table = tables[level.wanderingTableId ?? ''];

  async function choosePicture(): Promise<void> {
    const choice = await bridge.chooseImage();
    if (choice.status === 'failed') notifyIfRefused(choice.problem);
    if (choice.status !== 'stored') return;
    const { imageName, ...size } = choice.image;
    notifyIfRefused(edit({ picture: { imageName, size } }));
  }
  function addLevel(): void {
    if (run({ type: 'add-level', siteId: site.id })) onShow(nextIdOf(campaign, 'level'));
  }

  const picture: UiAction = {
    id: 'choose-picture',
    label: level.picture ? 'Replace the picture…' : 'Add a picture of its map…',
    icon: ImagePlus,
    does: () => void choosePicture(),
  };
  const step = (by: number) => () => onShow(levels[levels.indexOf(level) + by]?.id);
  const steps: UiAction[] = [
    { id: 'level-above', label: 'The level before', keys: ['['], does: step(-1) },
    { id: 'level-below', label: 'The next level', keys: [']'], does: step(1) },
  ];
  const others: UiAction[] = [{ id: 'add-level', label: 'New level', keys: ['l'], does: addLevel }, picture];
  if (level.picture)
    others.push({ id: 'remove-picture', label: 'Remove the picture', does: () => edit({ picture: null }) });
  if (levels.length > 1)
    others.push({
      id: 'delete-level',
      label: 'Delete the level and its rooms',
      does: { type: 'delete-level', ...onLevel },
    });
  useActions('Level', [...others, ...(levels.length > 1 ? steps : [])]);

  return (
    <section className="row fields level-bar" aria-label="Level">
      <Captioned caption={levels.length > 1 ? `Level ${levels.indexOf(level) + 1} of ${levels.length}` : 'Level'}>
        <div className="row level-name">
          <InlineField label="Level name" value={level.name} onCommit={(name) => edit({ name })} />
          {levels.length > 1 && (
            <Select label="Show the level" value={level.id} options={recordsToOptions(levels)} onChange={onShow} />
          )}
        </div>
      </Captioned>
      <Captioned caption="Wandering table">
        <div className="row level-table">
          <SearchSelect
            label="Wandering table"
            value={table?.id ?? NO_TABLE}
            options={options}
            onChange={(id) => notifyIfRefused(edit({ wanderingTableId: id === NO_TABLE ? null : id }))}
          />
          {table && (
            <IconButton
              label="Open the table"
              icon={ArrowUpRight}
              does={() => show({ screen: 'tables', tableId: table.id })}
            />
          )}
        </div>
      </Captioned>
      <Captioned caption="Wanderers come">
        <div className="row level-odds">
          <OptionalNumber
            label="Chance of wanderers"
            value={level.odds?.chance}
            usual={usual.chance}
            onCommit={(typed) => edit({ odds: typed === null ? null : { chance: typed, sides } })}
          />
          in
          <OptionalNumber
            label="Sides of the wandering die"
            value={level.odds?.sides}
            usual={usual.sides}
            onCommit={(typed) => edit({ odds: typed === null ? null : { chance, sides: typed } })}
          />
          every
          <OptionalNumber
            label="Turns between checks"
            value={level.everyTurns}
            usual={usual.everyTurns}
            onCommit={(everyTurns) => edit({ everyTurns })}
          />
          {(level.everyTurns ?? usual.everyTurns) === 1 ? 'turn' : 'turns'}
        </div>
      </Captioned>
      <Captioned caption="Corridors">
        <div className="row level-odds">
          <OptionalNumber
            label="Width of the corridors, in feet"
            value={level.widthFeet}
            usual={10}
            onCommit={(widthFeet) => edit({ widthFeet })}
          />
          feet
        </div>
      </Captioned>
      <CaptionedSelect
        label="Lit"
        value={level.lit ?? 'never'}
        options={LIGHTS}
        onChange={(lit) => edit({ lit: lit === 'never' ? null : lit })}
      />
      <div className="row level-buttons">
        {!level.picture && <ActionButton look="icon" action={picture} />}
        <ActionMenu label="More for this level" actions={others} />
      </div>
    </section>
  );
}
