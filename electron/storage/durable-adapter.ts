import type { Campaign } from '@shared/campaign/campaign';
import type { ReadCampaign } from '@shared/campaign/read-campaign';
import type { Adapter } from 'lowdb';
import { CampaignEncoder } from './campaign-encoder';
import { readCampaignFile } from './campaign-file';
import { replaceFile } from './durable-write';

/**
 * lowdb's own JSON adapter never syncs, stringifies everything each time, and answers a missing file with
 * defaults that its next write saves. This one syncs, reuses bytes, and refuses whatever it cannot read.
 */
export class DurableAdapter implements Adapter<Campaign> {
  readonly #path: string;
  readonly #encoder = new CampaignEncoder();
  /** What was read, until it is handed on or out of date. */
  #read: ReadCampaign | null = null;

  constructor(path: string) {
    this.#path = path;
  }

  async read(): Promise<Campaign> {
    this.#read = await readCampaignFile(this.#path);
    return this.#read.campaign;
  }

  write(campaign: Campaign): Promise<void> {
    return replaceFile(this.#path, this.encode(campaign));
  }

  /** On opening this is the file's own text, and the encoding for the first save goes on behind. */
  text(campaign: Campaign): string {
    const text = this.#read?.campaign === campaign ? this.#read.exactText : null;
    if (text === null) return Buffer.concat(this.encode(campaign)).toString();
    this.#read = null;
    // Whatever cannot be encoded will fail again in the save, which reports it.
    this.#encoder.prepare(campaign).catch(() => {});
    return text;
  }

  encode(campaign: Campaign): Buffer[] {
    this.#read = null;
    return this.#encoder.encode(campaign);
  }
}
