// Health, an eye that opens as the light makes the hunter easier to see, and how far the latest noise carried.
import { computed } from '@preact/signals';
import { say } from '../../../platform/language.ts';
import { isNearDeath } from '../../rules/body.ts';
import { isVeiled } from '../../rules/hunter/smoke.ts';
import type { World } from '../../rules/world.ts';
import type { Noises } from '../map/noises.ts';
import { LIGHT } from './exposure.ts';
import { Icon } from './icons.tsx';
import { snap, type Watch, type Widget } from './widget.ts';
import { noiseWords, WORDS } from './words.ts';

type Cover = 'hidden' | 'witnessed' | 'veiled' | 'shadow' | 'dim' | 'lit';

function coverOf(world: World): Cover {
  const { hunter } = world;
  if (hunter.hiding) return hunter.hiding.witnesses.some(({ health }) => health > 0) ? 'witnessed' : 'hidden';
  if (isVeiled(world, hunter, hunter)) return 'veiled';
  return hunter.visibility < LIGHT.shadow ? 'shadow' : hunter.visibility < LIGHT.dim ? 'dim' : 'lit';
}

export function createVitals(world: World, watch: Watch, noises: Noises): Widget {
  const { hunter } = world;
  const health = watch(() => Math.ceil(hunter.health));
  const cover = watch(() => coverOf(world));
  const visibility = watch(() =>
    cover.value === 'hidden' || cover.value === 'veiled' ? 0 : snap(hunter.visibility, 1 / 8),
  );
  const lids = computed(() => {
    const open = 2 + visibility.value * 16;
    return `M2 12Q20 ${12 - open} 38 12Q20 ${12 + open} 2 12z`;
  });
  const noise = watch(() => noises.foremost());
  return {
    view: (
      <div class="vitals" data-near-death={watch(() => isNearDeath(hunter))}>
        <div
          class="noise"
          data-noise={computed(() => (noise.value?.hearers ? 'heard' : noise.value ? 'made' : 'none'))}
        >
          <Icon name="noise" />
          {computed(() => say(noise.value ? noiseWords(noise.value) : WORDS.silent))}
        </div>
        <div class="visibility" data-light={cover}>
          <svg viewBox="0 0 40 24" aria-hidden="true">
            <path d={lids} />
            <circle cx="20" cy="12" r={computed(() => visibility.value * 6)} />
          </svg>
          {computed(() => say(WORDS[cover.value]))}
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
