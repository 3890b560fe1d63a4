import { type ReactElement, useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField, useFilter } from 'react-aria-components';
import { writtenKey } from '../actions/key-names';
import { actionGroups, perform, type UiAction } from '../actions/registry';
import { DeskDialog } from '../components/desk-dialog';
import { show } from '../store/view-store';

const STANDING_KEYS = [
  {
    title: 'Dice and fields',
    rows: [
      ['Type your own dice for one action', 'Shift'],
      ['Keep what you typed', 'Enter'],
      ['Put it back', 'Esc'],
      ['Change hit points or rations by', '−6, +4'],
    ],
  },
  {
    title: 'On the map',
    rows: [
      ['Move the cursor', 'Arrows'],
      ['Choose or paint that hex', 'Enter'],
      ['Pan', 'Shift+Arrows'],
      ['Zoom', '+ −'],
    ],
  },
];

export function KeysDialog(): ReactElement {
  const offered = actionGroups();
  // Several parts of a screen may offer actions under one title.
  const groups = [...new Set(offered.map(({ title }) => title))].map((title) => ({
    title,
    rows: offered
      .flatMap((group) => (group.title === title ? group.actions : []))
      .flatMap(({ id, label, keys }) => (keys?.[0] && id !== 'blocked' ? [[label, writtenKey(keys[0])]] : [])),
  }));
  return (
    <DeskDialog label="Keys" className="keys-dialog" onClose={() => show({ dialog: null })}>
      <h2>Keys on this screen</h2>
      <div className="keys-columns">
        {[...groups, ...STANDING_KEYS]
          .filter(({ rows }) => rows.length > 0)
          .map(({ title, rows }) => (
            <section key={title}>
              <h3>{title}</h3>
              {rows.map(([label, key]) => (
                <p key={key} className="row">
                  <span className="grows clipped">{label}</span>
                  <kbd>{key}</kbd>
                </p>
              ))}
            </section>
          ))}
      </div>
    </DeskDialog>
  );
}

function close(): void {
  show({ dialog: null });
}

export function Palette(): ReactElement {
  const { contains } = useFilter({ sensitivity: 'base' });
  const [entries] = useState(() =>
    actionGroups().flatMap(({ title, actions }) =>
      actions
        .filter(({ id, blockedBy }) => id !== 'palette' && !blockedBy)
        .map((action) => ({ id: action.id, title, action })),
    ),
  );
  function choose(action: UiAction): void {
    close();
    perform(action);
  }
  return (
    <DeskDialog label="Find an action" className="palette" onClose={close}>
      <Autocomplete filter={contains}>
        <TextField aria-label="Action" autoFocus>
          <Input placeholder="What do you want to do?" />
        </TextField>
        <Menu
          className="option-list"
          aria-label="Actions"
          items={entries}
          renderEmptyState={() => <p className="muted">Nothing on this screen matches.</p>}
        >
          {({ title, action }) => (
            <MenuItem textValue={`${action.label} ${title}`} onAction={() => choose(action)}>
              <span className="grows clipped">{action.label}</span>
              <small>{title}</small>
              {action.keys?.[0] && <kbd>{writtenKey(action.keys[0])}</kbd>}
            </MenuItem>
          )}
        </Menu>
      </Autocomplete>
    </DeskDialog>
  );
}
