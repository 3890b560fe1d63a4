import type { ReactElement } from 'react';
import { writtenKey } from '../actions/key-names';
import { perform, type UiAction } from '../actions/registry';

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
