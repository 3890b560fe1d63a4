import { RAW_CONTENT } from '@assets/content';
import sample from '@assets/content/sample-campaign.json' with { type: 'json' };
import { type Content, contentSchema, type Sample, sampleSchema } from '@shared/model/campaign/content';

/** A fresh, validated copy on each call. */
export function builtInContent(): Content {
  return contentSchema.parse(RAW_CONTENT);
}

export function builtInSample(): Sample {
  return sampleSchema.parse(sample);
}
