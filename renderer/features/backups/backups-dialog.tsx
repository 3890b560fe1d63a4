import { BACKUP_REASONS, type Backup, type BackupOffer } from '@shared/model/campaign/backups';
import { type ReactElement, useEffect, useState } from 'react';
import { bridge } from '../../bridge';
import { DeskDialog, EditDialog } from '../../components/desk-dialog';
import { Problem } from '../../components/form';
import { Progress } from '../../components/meter';
import { show } from '../../store/view-store';
import './backups.css';
import { PlainButton } from '../../components/action-button';
import { useOffer } from '../../store/notices';

const WORDS: Record<BackupOffer['cause'], { title: string; advice: string; accept: string; decline: string }> = {
  damaged: {
    title: 'This campaign is damaged',
    advice: 'This is its newest good backup. The damaged file will be set aside beside it, not deleted.',
    accept: 'Open the backup',
    decline: 'Leave it as it is',
  },
  missing: {
    title: 'This campaign is missing',
    advice: 'If you moved it, open it from its new place. If not, this is its newest good backup.',
    accept: 'Open the backup',
    decline: 'Not now',
  },
  newer: {
    title: 'There are two versions',
    advice:
      'This is the version that was open here when that one arrived. If you open it, the newer file will be set aside beside it, not deleted.',
    accept: 'Open this version',
    decline: 'Decide later',
  },
};

export function OfferDialog(): ReactElement | null {
  const offer = useOffer((state) => state.offer);
  if (!offer) return null;
  const { title, advice, accept, decline } = WORDS[offer.cause];
  const close = (): void => useOffer.setState({ offer: null });
  function take(): void {
    close();
    bridge.acceptOffer();
  }
  return (
    <DeskDialog label={title} className="form-dialog" onClose={close}>
      <div>
        <h2>{title}</h2>
        <p>
          {offer.problem} {advice}
        </p>
        <div className="backup-offered">
          <BackupLine backup={offer.backup} />
          <p className="last-entry">{offer.backup.glimpse?.lastEntry}</p>
        </div>
        <footer className="row">
          <button type="button" className={offer.cause === 'newer' ? 'button' : 'button button-primary'} onClick={take}>
            {accept}
          </button>
          <PlainButton label={decline} keyName="Esc" onClick={close} />
        </footer>
      </div>
    </DeskDialog>
  );
}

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
