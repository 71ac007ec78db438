// It takes a post by the treasure and watches the way in. Those with no post stand farther out.
import { type Behaviour, createLookout } from './behaviour.ts';

/** The walk from the treasure within which a defender makes straight for its post, in cells. */
const INNER_RING = 20;
/** Seconds for which it watches the way in before it glances elsewhere: the hunter's chance. */
const WATCH = 7;

export const guard: Behaviour = {
  label: { en: 'guards', fr: 'garde' },
  suitsCalm: true,
  applies: ({ self }) => self.role === 'defend',
  begin(kit) {
    const keepWatch = createLookout(kit, WATCH);
    let boundFor: 'ring' | 'post' | undefined;
    return (senses) => {
      const { id, post, walk, isWalking } = senses.self;
      if (walk === undefined) return { heading: keepWatch(senses) };
      // A cell of slack, and the way to a post may lead outward for a while: neither may make it dither.
      const ring = INNER_RING + (post ? 0 : id) + (boundFor === 'ring' ? 0 : 1);
      if (boundFor !== 'post' || !isWalking) boundFor = walk > ring ? 'ring' : post && 'post';
      if (boundFor === 'ring') return { goTo: senses.treasure, pace: 'run' };
      return { goTo: post, heading: keepWatch(senses, post?.heading) };
    };
  },
};
