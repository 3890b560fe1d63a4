import { type ReactElement, useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField, useFilter } from 'react-aria-components';
import { writtenKey } from '../actions/key-names';
import { actionGroups, perform, type UiAction } from '../actions/registry';
import { DeskDialog } from '../components/desk-dialog';
import { show } from '../store/view-store';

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
