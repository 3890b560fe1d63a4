import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { writtenKey } from '../actions/key-names';
import { wantsRealDice } from '../actions/keyboard';
import { perform, type UiAction } from '../actions/registry';

/** The actions that do not earn a button of their own. */
export function ActionMenu({ label, actions }: { label: string; actions: readonly UiAction[] }): ReactElement {
  return (
    <MenuTrigger>
      <Button className="button button-icon" aria-label={label}>
        <Ellipsis size={18} aria-hidden />
      </Button>
      <Popover className="popover" placement="bottom end">
        <Menu className="option-list" aria-label={label}>
          {actions.map((action) => (
            <MenuItem key={action.id} textValue={action.label} onAction={() => perform(action, wantsRealDice())}>
              {action.label}
              {action.keys?.[0] && <kbd aria-hidden>{writtenKey(action.keys[0])}</kbd>}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
