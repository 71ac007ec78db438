// Hands the drafts to the workshop's components.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Drafts } from './drafts.ts';

export const DraftsContext = createContext<Drafts | undefined>(undefined);

export const useDrafts = (): Drafts => useContext(DraftsContext) as Drafts;
