import { Share } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButton, IconButton } from '../../components/action-button';
import { EXPORT, IMPORT } from '../import-export/import-actions';

/** Beside the title of the creatures' list, and of the spells'. */
export function ListButtons({ addAction }: { addAction: UiAction }): ReactElement {
  return (
    <>
      <ActionButton action={addAction} look="icon" />
      <ActionButton action={IMPORT} look="icon" />
      <IconButton {...EXPORT} icon={Share} />
    </>
  );
}
