import { readStoredImage } from '../storage/campaign-images';

const CONTENT_TYPES = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };

export async function imageResponse(campaignPath: string, imageName: string): Promise<Response> {
  const { bytes, format } = await readStoredImage(campaignPath, imageName);
  const headers = {
    'Content-Type': CONTENT_TYPES[format],
    'Content-Security-Policy': "default-src 'none'",
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
  };
  return new Response(new Uint8Array(bytes), { headers });
}
