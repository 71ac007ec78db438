// Health, and an eye that opens as the light makes the hunter easier to see.
import { computed } from '@preact/signals';
import { say } from '../../../platform/language.ts';
import { isNearDeath } from '../../rules/body.ts';
import type { World } from '../../rules/world.ts';
import { Icon } from './icons.tsx';
import { snap, type Watch, type Widget } from './widget.ts';
import { WORDS } from './words.ts';

export function createVitals({ hunter }: World, watch: Watch): Widget {
  const health = watch(() => Math.ceil(hunter.health));
  const visibility = watch(() => snap(hunter.visibility, 1 / 8));
  const light = computed(() => (visibility.value < 0.3 ? 'hidden' : visibility.value < 0.65 ? 'dim' : 'lit'));
  const lids = computed(() => {
    const open = 2 + visibility.value * 16;
    return `M2 12Q20 ${12 - open} 38 12Q20 ${12 + open} 2 12z`;
  });
  return {
    view: (
      <div class="vitals" data-near-death={watch(() => isNearDeath(hunter))}>
        <div class="visibility" data-light={light}>
          <svg viewBox="0 0 40 24" aria-hidden="true">
            <path d={lids} />
            <circle cx="20" cy="12" r={computed(() => visibility.value * 6)} />
          </svg>
          {computed(() => say(WORDS[light.value]))}
          <small>{watch(() => (hunter.pace === 'walk' ? '' : say(WORDS[hunter.pace])))}</small>
        </div>
        <div
          class="health"
          role="meter"
          aria-label={computed(() => say(WORDS.health))}
          aria-valuenow={health}
          aria-valuemax={Math.ceil(hunter.stock)}
        >
          <Icon name="health" />
          <span class="bar">
            <i style={computed(() => `scale:${Math.min(1, health.value / hunter.stock)} 1`)} />
          </span>
          <b>{health}</b>
        </div>
      </div>
    ),
  };
}
