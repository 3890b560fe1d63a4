import type { BackupOffer } from '@shared/model/campaign/backups';
import type { ReactElement } from 'react';
import { bridge } from '../../bridge';
import { PlainButton } from '../../components/action-button';
import { DeskDialog } from '../../components/desk-dialog';
import { useOffer } from '../../store/notices';
import { BackupLine } from './backups-dialog';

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
