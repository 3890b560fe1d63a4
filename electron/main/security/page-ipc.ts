import type { ChannelToMain } from '@shared/ipc/channels';
import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';
import log from 'electron-log/main';
import type { z } from 'zod';
import { type Page, pageUrl } from './app-files';

/**
 * The only way to hear from a page. A handler belongs to one window, answers only its top frame while that shows
 * the expected page, and is given only a payload that fits its schema.
 */
export class PageIpc {
  readonly #contents: WebContents;
  readonly #url: string;

  constructor(contents: WebContents, page: Page) {
    this.#contents = contents;
    this.#url = pageUrl(page);
  }

  listen<Payload>(channel: ChannelToMain, schema: z.ZodType<Payload>, listener: (payload: Payload) => void): void {
    this.#contents.ipc.on(channel, (event, payload: unknown) => {
      const accepted = this.#accept(channel, event, schema, payload);
      if (accepted) listener(accepted.data);
    });
  }

  answer<Payload>(channel: ChannelToMain, schema: z.ZodType<Payload>, handler: (payload: Payload) => unknown): void {
    this.#contents.ipc.handle(channel, (event, payload: unknown) => {
      const accepted = this.#accept(channel, event, schema, payload);
      if (!accepted) throw new Error(`The request "${channel}" was refused.`);
      return handler(accepted.data);
    });
  }

  #accept<Payload>(
    channel: ChannelToMain,
    { senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
    schema: z.ZodType<Payload>,
    payload: unknown,
  ): { data: Payload } | null {
    const isFromThePage = senderFrame?.parent === null && senderFrame.url.split('#')[0] === this.#url;
    const result = isFromThePage ? schema.safeParse(payload) : null;
    if (result?.success) return result;
    log.warn(`Refused "${channel}":`, result?.error.message ?? 'it did not come from the page.');
    return null;
  }
}
