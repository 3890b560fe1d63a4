import type { Bridge } from '@shared/ipc/contract';

declare global {
  interface Window {
    hexmarch: Bridge;
  }
}

export const bridge = window.hexmarch;
