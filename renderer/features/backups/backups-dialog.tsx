import { BACKUP_REASONS, type Backup } from '@shared/model/campaign/backups';
import { type ReactElement, useEffect, useState } from 'react';
import { bridge } from '../../bridge';
import { EditDialog } from '../../components/desk-dialog';
import { Progress } from '../../components/meter';
import { Problem } from '../../components/problem';
import { show } from '../../store/view-store';
import './backups.css';

export function madeAtText({ madeAt }: Pick<Backup, 'madeAt'>): string {
  return new Date(madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function BackupLine({ backup }: { backup: Backup }): ReactElement {
  const { glimpse, reason } = backup;
  const party = glimpse?.party.join(', ') || 'Nobody in the party';
  return (
    <div className="backup-line">
      <strong className="clipped">{glimpse?.gameDate ?? 'Not a sound campaign'}</strong>
      <span>{madeAtText(backup)}</span>
      <small className="clipped" title={glimpse ? party : undefined}>
        {glimpse ? party : 'It is kept in the backups folder as it was found.'}
      </small>
      <small>{BACKUP_REASONS[reason]}</small>
    </div>
  );
}

export function BackupsDialog(): ReactElement {
  const [listed, setListed] = useState<Backup[] | string | null>(null);
  const [isRestoring, setRestoring] = useState(false);
  useEffect(() => void bridge.listBackups().then(setListed), []);
  const backups = Array.isArray(listed) ? listed : [];
  const beforeLastRestore = backups.find(({ reason }) => reason === 'restore');

  function restore({ id }: Backup): void {
    setRestoring(true);
    void bridge.restoreBackup(id).finally(() => setRestoring(false));
  }

  return (
    <EditDialog label="Backups" className="is-wide" onClose={() => show({ dialog: null })}>
      <p className="muted">Restoring loses nothing: the campaign as it stands is backed up first.</p>
      {(listed === null || isRestoring) && <Progress text={isRestoring ? 'Restoring…' : 'Looking…'} />}
      <Problem text={typeof listed === 'string' ? listed : null} />
      <ul className="backup-list">
        {backups.map((backup) => {
          const label = backup === beforeLastRestore ? 'Undo the restore' : 'Restore';
          return (
            <li key={backup.id} className="row">
              <div className="grows">
                <BackupLine backup={backup} />
                <p className="last-entry" title={backup.glimpse?.lastEntry}>
                  {backup.glimpse?.lastEntry}
                </p>
              </div>
              <button
                type="button"
                className="button"
                aria-label={`${label}: ${madeAtText(backup)}`}
                disabled={isRestoring}
                onClick={() => restore(backup)}
              >
                {label}
              </button>
            </li>
          );
        })}
      </ul>
    </EditDialog>
  );
}
