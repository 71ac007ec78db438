// What each parameter means, for the custom difficulty form. The English is the table's own, and so
// is the French for a kind of guardian or a piece.
import type { KindParameterName } from '../../maze-compiler/kind-parameters.ts';
import { type ParameterName, PARAMETERS } from '../../maze-compiler/parameters.ts';
import type { PieceParameterName } from '../../maze-compiler/things.ts';
import type { Phrase } from '../platform/language.ts';

const FRENCH: Readonly<Record<Exclude<ParameterName, KindParameterName | PieceParameterName>, string>> = {
  'hunter.health': 'Réserve de santé du chasseur',
  'hunter.recoveryDelay': 'Temps sans blessure avant que le chasseur guérisse',
  'hunter.recoveryRate': 'Vitesse de guérison du chasseur',
  'hunter.woundedAim': 'Effet des blessures sur la précision du chasseur',
  'hunter.walkSpeed': 'Vitesse de marche du chasseur',
  'hunter.runSpeed': 'Vitesse de course du chasseur',
  'hunter.sneakSpeed': 'Vitesse du chasseur à pas de loup',
  'hunter.stagger': 'Temps pendant lequel un coup reçu empêche de courir',
  'guardian.health': 'Réserve de santé d’une sentinelle',
  'guardian.recoveryDelay': 'Temps sans blessure avant qu’un gardien guérisse',
  'guardian.recoveryRate': 'Vitesse de guérison d’un gardien',
  'guardian.woundedAim': 'Effet des blessures sur la précision d’un gardien',
  'guardian.baseMiss': 'Probabilité qu’un gardien indemne manque son tir',
  'guardian.damage': 'Dégâts d’un tir de sentinelle',
  'guardian.windUp': 'Mise en joue avant le tir d’une sentinelle',
  'guardian.reload': 'Pause d’un gardien après un tir',
  'guardian.range': 'Portée de tir d’une sentinelle',
  'guardian.walkSpeed': 'Vitesse d’une sentinelle calme',
  'guardian.runSpeed': 'Vitesse d’une sentinelle en alerte',
  'guardian.turnSpeed': 'Vitesse de rotation d’une sentinelle',
  'guardian.shooters': 'Nombre de gardiens qui peuvent viser à la fois',
  'guardian.retreatBelow': 'Part de santé sous laquelle un gardien se cache',
  'guardian.searchTime': 'Durée des recherches avant l’abandon',
  'guardian.surprise': 'Multiplicateur des dégâts sur un gardien calme',
  'protection.low': 'Potentiel sous lequel un gardien défend',
  'protection.high': 'Potentiel au-dessus duquel un gardien chasse',
  'protection.noise': 'Part de hasard ajoutée au potentiel, en plus ou en moins',
  'sight.range': 'Portée de vue d’une sentinelle en pleine lumière',
  'sight.darkRange': 'Portée de vue d’une sentinelle dans le noir',
  'sight.cone': 'Largeur du champ de vision d’un gardien',
  'sight.allRound': 'Portée des sens d’un gardien tout autour de lui',
  'sight.noticeTime': 'Temps pour repérer un chasseur proche et éclairé',
  'sight.forgetTime': 'Temps pour que les soupçons se dissipent',
  'noise.walk': 'Portée du bruit de la marche',
  'noise.run': 'Portée du bruit de la course',
  'noise.pebble': 'Portée du bruit d’un caillou',
  'noise.shout': 'Portée du cri d’un gardien',
  'noise.blast': 'Portée du bruit d’un tir de gardien ou d’un mur qui tombe',
  'crossbow.damage': 'Dégâts d’un carreau',
  'crossbow.reload': 'Temps entre deux carreaux',
  'crossbow.noise': 'Portée du bruit de l’arbalète',
  'scattergun.damage': 'Dégâts de chaque plomb',
  'scattergun.pellets': 'Nombre de plombs par tir',
  'scattergun.spread': 'Dispersion des plombs autour du viseur',
  'scattergun.reload': 'Temps entre deux tirs de tromblon',
  'scattergun.noise': 'Portée du bruit du tromblon',
  'scattergun.ammunition': 'Munitions fournies avec un tromblon',
  'lance.damage': 'Dégâts de la lance solaire sur chaque corps traversé',
  'lance.reload': 'Temps entre deux tirs de lance solaire',
  'lance.noise': 'Portée du bruit de la lance solaire',
  'lance.ammunition': 'Munitions fournies avec une lance solaire',
  'pebble.reload': 'Temps entre deux cailloux',
  'pebble.speed': 'Vitesse de lancer d’un caillou',
  'crack.health': 'Dégâts qui abattent un mur fissuré',
};

export function parameterMeaning(name: ParameterName): Phrase {
  const spec = PARAMETERS[name];
  return { en: spec.meaning, fr: 'french' in spec ? spec.french : FRENCH[name as keyof typeof FRENCH] };
}
