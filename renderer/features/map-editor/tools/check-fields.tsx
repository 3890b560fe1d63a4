import { type Terrain, terrainSchema } from '@shared/model/map/terrain';
import { presentChecks } from '@shared/views/travel/options';
import type { ReactElement } from 'react';
import { CaptionedNumber, CaptionedSelect } from '../../../components/captioned-fields';
import { Checkbox, idsToOptions } from '../../../components/choice-controls';

const CHECK_TIMES = ['09:00', '13:00', '17:00', '21:00', '01:00', '05:00'];
const CHECKS_AS = [...idsToOptions(terrainSchema.shape.checksAs.options), { id: 'own', label: 'Its own…' } as const];

interface Props {
  terrain: Terrain;
  edit(changes: Partial<Terrain>): string | null;
}

export function CheckFields({ terrain, edit }: Props): ReactElement {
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
