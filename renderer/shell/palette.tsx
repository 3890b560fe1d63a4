import './palette.css';
import { CampaignSearch, type Found } from '@shared/views/search/campaign-search';
import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField, useFilter } from 'react-aria-components';
import { writtenKey } from '../actions/key-names';
import { actionGroups, perform } from '../actions/registry';
import { DeskDialog } from '../components/desk-dialog';
import { useCampaign } from '../store/campaign-store';
import { openSpot } from '../store/open-spot';
import { show } from '../store/view-store';

const search = new CampaignSearch();
const RECORDS_AT_A_TIME = 50;
const MILLISECONDS_BETWEEN_FRAMES = 30;
const FEWEST_LETTERS = 2;

/** A long campaign is read a part at a time when the palette first opens, so that typing is never held up. */
function useFound(query: string): { found: Found[]; isReading: boolean } {
  const campaign = useCampaign();
  const [progress, setProgress] = useState<{ isDone: boolean } | null>(null);
  useEffect(() => {
    const readOn = (): void => {
      const until = performance.now() + MILLISECONDS_BETWEEN_FRAMES;
      let isDone = false;
      while (!isDone && performance.now() < until) isDone = search.catchUp(campaign, RECORDS_AT_A_TIME);
      setProgress({ isDone });
      if (!isDone) timer = setTimeout(readOn);
    };
    let timer = setTimeout(readOn);
    return () => clearTimeout(timer);
  }, [campaign]);
  const found = useMemo(
    () => (progress && query.trim().length >= FEWEST_LETTERS ? search.find(query) : []),
    [progress, query],
  );
  return { found, isReading: !progress?.isDone };
}

function close(): void {
  show({ dialog: null });
}

/** The actions on this screen, and after them whatever in the campaign has those words. */
export function Palette(): ReactElement {
  const { contains, startsWith } = useFilter({ sensitivity: 'base' });
  const [query, setQuery] = useState('');
  const [entries] = useState(() =>
    actionGroups().flatMap(({ title, actions }) =>
      actions.filter(({ id, blockedBy }) => id !== 'palette' && !blockedBy).map((action) => ({ title, action })),
    ),
  );
  const { found, isReading } = useFound(query);
  // So that "join" finds Join before Rejoin, and "split" finds Split before Split the party.
  const closeness = ({ action: { label } }: (typeof entries)[number]): number =>
    query && startsWith(label, query) ? (startsWith(query, label) ? 2 : 1) : 0;
  const menu = useRef<HTMLDivElement>(null);
  // The list marks its first line as keys are typed, and so not a line that was found after the last of them.
  function takeFirst({ key }: KeyboardEvent): void {
    if (
      key === 'Enter' &&
      !menu.current?.querySelector('[data-focused]') &&
      menu.current?.firstElementChild?.matches('.palette-found') &&
      found[0]
    )
      openSpot(found[0].spot);
  }
  return (
    <DeskDialog label="Find an action" className="palette" onClose={close}>
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <TextField aria-label="Action" autoFocus>
          <Input placeholder="An action, or anything in the campaign" onKeyDownCapture={takeFirst} />
        </TextField>
        <Menu
          ref={menu}
          className="option-list"
          aria-label="Actions"
          renderEmptyState={() => (
            <p className="muted">{isReading ? 'Reading the campaign…' : 'Nothing matches. Try fewer words.'}</p>
          )}
        >
          {entries
            .filter(({ title, action }) => contains(`${action.label} ${title}`, query))
            .sort((one, other) => closeness(other) - closeness(one))
            .map(({ title, action }) => (
              <MenuItem
                key={action.id}
                id={action.id}
                textValue={action.label}
                onAction={() => {
                  close();
                  perform(action);
                }}
              >
                <span className="grows clipped">{action.label}</span>
                <small>{title}</small>
                {action.keys?.[0] && <kbd>{writtenKey(action.keys[0])}</kbd>}
              </MenuItem>
            ))}
          {found.map(({ key, spot, heading, kind, snippet }) => (
            <MenuItem key={key} id={key} className="palette-found" textValue={heading} onAction={() => openSpot(spot)}>
              <span className="clipped">{heading}</span>
              <small>{kind}</small>
              {snippet && <small className="clipped palette-snippet">{snippet}</small>}
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
    </DeskDialog>
  );
}
