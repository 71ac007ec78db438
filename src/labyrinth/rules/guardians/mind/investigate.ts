// It stops and stares, walks over to what it saw or heard, looks about, and shrugs. After a pebble it first
// peers the way that it rolled, which puts its back to the thrower.
import { cos, sin } from '../../../../core/math.ts';
import { AT_LEAD, type Behaviour, createLeadTimer, createLookout, leadOf } from './behaviour.ts';

/** Seconds spent staring before it moves, and looking about. */
const STARE = 1;
const LINGER = 3.5;

export const investigate: Behaviour = {
  label: { en: 'investigates', fr: 'va voir' },
  applies: ({ self }) => self.alertness === 'suspicious',
  begin(kit) {
    const peer = kit.parameters['pebble.time'];
    const timeAtLead = createLeadTimer();
    const lookAbout = createLookout(kit, LINGER / 3);
    let startedAt: number | undefined;
    return (senses) => {
      const { time, self } = senses;
      const lead = leadOf(senses);
      startedAt ??= time;
      if (time - startedAt < STARE) return { face: lead };
      const there = timeAtLead(senses);
      if (there < 0) return { goTo: lead, within: AT_LEAD, pace: kit.traits.walkSpeed * 1.25, face: lead };
      if (lead.heading !== undefined && there < peer) {
        const face = { x: self.x + cos(lead.heading), y: self.y + sin(lead.heading) };
        return { face, mime: there === 0 ? 'stoop' : undefined };
      }
      const isOver = there > (lead.heading === undefined ? LINGER : peer + LINGER / 2);
      return isOver ? { relax: 'calm', say: 'dismissed' } : { heading: lookAbout(senses) };
    };
  },
};
