// Stands for the parts of cards.tsx, which load only where there are agents.
import { onDemand } from '../use-module.ts';

const cards = (): Promise<typeof import('./cards.tsx')> => import('./cards.tsx');

export const Switches = onDemand(async () => (await cards()).Switches);
export const Badge = onDemand(async () => (await cards()).Badge);
export const ForfeitCard = onDemand(async () => (await cards()).ForfeitCard);
