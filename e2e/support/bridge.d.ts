import type { Bridge, PlayersBridge } from '@shared/ipc/contract';

declare global {
  interface Window {
    hexmarch: Bridge;
    hexmarchPlayers: PlayersBridge;
  }
}
