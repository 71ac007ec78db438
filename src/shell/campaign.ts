// The campaign's mazes, in order.
import type { Phrase } from '../platform/language.ts';

export const CAMPAIGN: readonly { id: string; name: Phrase; idea: Phrase; load(): Promise<string> }[] = [
  {
    id: 'palace',
    name: { en: 'The Palace of Minos', fr: 'Le palais de Minos' },
    idea: { en: 'Find the vault.', fr: 'Trouvez la chambre forte.' },
    load: async () => (await import('../../assets/mazes/first.txt?raw')).default,
  },
];
