import { IMAGES_PATH } from '@shared/ipc/channels';
import type { HexMap } from '@shared/model/map/hex-map';

/** Only the referee's window is served it. */
export function imageUrl(imageName: string): string {
  return `${location.origin}${IMAGES_PATH}${imageName}`;
}

export function underlayUrl({ underlay }: HexMap): string | null {
  return underlay && imageUrl(underlay.imageName);
}
