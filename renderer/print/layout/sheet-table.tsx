import type { PaperSection } from '@shared/views/print/rules-sheet';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';

export function SheetTable({ columns, rows, wordColumns }: NonNullable<PaperSection['tables']>[number]): ReactElement {
  const kind = (column: number): string => (column < wordColumns ? 'words' : 'figures');
  return (
    <table>
      <thead>
        <tr>
          {keyed(columns).map(([column, heading]) => (
            <td key={column} className={kind(column)}>
              {heading}
            </td>
          ))}
        </tr>
      </thead>
      <tbody>
        {keyed(rows).map(([row, cells]) => (
          <tr key={row}>
            {keyed(cells).map(([column, cell]) => (
              <td key={column} className={kind(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
