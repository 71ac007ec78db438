// Gives the kit its types in the repository. `dedale lab` writes the built declarations here instead.
export type * from '../../../../../src/lab/library.ts';
