import rawRecruits from '@assets/content/recruits.json';
import { recruitsSchema } from '@shared/model/party/recruits';

export const recruits = recruitsSchema.parse(rawRecruits);
