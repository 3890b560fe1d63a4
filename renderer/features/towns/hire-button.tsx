import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { HIRE } from './town-actions';

const HIRE_HERE: UiAction = { ...HIRE, id: 'hire-here', label: 'Hire…', keys: ['h'] };

export function HireButton({ group }: { group: string }): ReactElement {
  useActions(group, [HIRE_HERE]);
  return <ActionButton action={HIRE_HERE} />;
}
