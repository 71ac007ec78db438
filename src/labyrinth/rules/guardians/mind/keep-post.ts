// It stands where its author drew it, facing the way that it was told to, and comes back there from anything else.
import type { Behaviour } from './behaviour.ts';

export const keepPost: Behaviour = {
  label: { en: 'keeps its post', fr: 'tient son poste' },
  applies: ({ self }) => self.post?.isOwn === true,
  begin:
    () =>
    ({ self: { post, act } }) => ({ goTo: act ? undefined : post, heading: post?.heading }),
};
