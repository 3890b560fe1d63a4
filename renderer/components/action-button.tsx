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
      <Popover className="floats popover" placement="bottom end">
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

interface Props {
  action: Omit<UiAction, 'id'>;
  look?: 'plain' | 'primary' | 'quiet' | 'icon';
  isPressed?: boolean;
}

export function ActionButton({ action, look = 'plain', isPressed }: Props): ReactElement {
  const { label, icon: Icon, keys, blockedBy } = action;
  const key = keys?.[0] && writtenKey(keys[0]);
  const isIcon = look === 'icon';
  const hint = isIcon ? `${label}${key ? ` (${key})` : ''}` : undefined;
  return (
    <button
      type="button"
      className={`button button-${look}`}
      aria-label={isIcon ? label : undefined}
      aria-disabled={blockedBy ? true : undefined}
      aria-pressed={isPressed}
      title={blockedBy ?? hint}
      onClick={(event) => perform(action, event.shiftKey)}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {!isIcon && <span>{label}</span>}
      {!isIcon && key && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}

/** For a row's own button, which no key or palette entry shares. */
export function IconButton(action: Props['action']): ReactElement {
  return <ActionButton look="icon" action={action} />;
}

export function ActionButtons({
  actions,
  look,
}: Pick<Props, 'look'> & { actions: readonly UiAction[] }): ReactElement[] {
  return actions.map((action) => <ActionButton key={action.id} action={action} look={look} />);
}

interface PlainProps {
  label: string;
  look?: 'primary' | 'quiet';
  /** A key that does the same. Whatever holds the button listens for it. */
  keyName?: string;
  onClick(): void;
}

/** For what is no action of the desk's, such as closing a dialog. */
export function PlainButton({ label, look, keyName, onClick }: PlainProps): ReactElement {
  return (
    <button type="button" className={look ? `button button-${look}` : 'button'} onClick={onClick}>
      {keyName ? `${label} ` : label}
      {keyName && <kbd aria-hidden>{keyName}</kbd>}
    </button>
  );
}
