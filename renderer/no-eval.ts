import { z } from 'zod';

// Zod probes for eval as each schema is built, which the page's security policy forbids. Import this first.
z.config({ jitless: true });
