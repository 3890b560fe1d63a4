import creatures from '@assets/content/bestiary.json';
import sample from '@assets/content/sample-campaign.json';
import tables from '@assets/content/tables.json';
import terrains from '@assets/content/terrains.json';
import { type Content, contentSchema, type Sample, sampleSchema } from '@shared/campaign/content';

/** A fresh, validated copy on each call. */
export function builtInContent(): Content {
  return contentSchema.parse({ terrains, creatures, tables });
}

export function builtInSample(): Sample {
  return sampleSchema.parse(sample);
}
