import { RULE_SETS } from '@shared/rule-sets/registry';
import { glimpseOf } from '@shared/views/journal/glimpse';
import type { Engine } from '../storage/campaign-file';
import { builtInContent } from './built-in-content';

export const ENGINE: Engine = { ruleSets: RULE_SETS, content: builtInContent, glimpseOf };
