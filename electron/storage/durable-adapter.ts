import type { Campaign } from '@shared/campaign/campaign';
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

  constructor(path: string) {
    this.#path = path;
  }

  async read(): Promise<Campaign> {
    return (await readCampaignFile(this.#path)).campaign;
  }

  write(campaign: Campaign): Promise<void> {
    return replaceFile(this.#path, this.encode(campaign));
  }

  encode(campaign: Campaign): Buffer[] {
    return this.#encoder.encode(campaign);
  }
}
