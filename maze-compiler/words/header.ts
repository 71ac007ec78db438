// The words for a faulty setting, parameter or declaration.
import { PARAMETER_NAMES, PARAMETERS, type ParameterSpec } from '../parameters.ts';
import { CHOICES, LONGEST_NAME, OWN_NAMES, SETTING_NAMES } from '../text/settings.ts';
import { didYouMean, helpWithPhrase } from './suggestions.ts';
import { IMAGE_HELP, oneOf, type Phrase, quote, type Reader, type Wordings } from './wording.ts';

const FRENCH_UNITS: Record<ParameterSpec['unit'], string> = {
  health: 'points de santé',
  'health/s': 'points de santé/s',
  s: 's',
  cells: 'cases',
  'cells/s': 'cases/s',
  degrees: 'degrés',
  'degrees/s': 'degrés/s',
  count: 'nombre',
  ratio: 'rapport',
};

const FRENCH_CHOICES: Record<keyof typeof CHOICES, string> = {
  theme: 'un thème',
  goal: 'un objectif',
  lighting: 'un éclairage',
  dialect: 'un dialecte',
  populate: 'une valeur de `populate`',
};

const PARAMETER_LIST: Record<Reader, Phrase> = {
  command: {
    en: 'a parameter from docs/parameters.md, such as `guardian.health`',
    fr: 'un paramètre de docs/parameters.md, comme `guardian.health`',
  },
  page: {
    en: 'a parameter of the custom difficulty, such as `guardian.health`',
    fr: 'un paramètre de la difficulté sur mesure, comme `guardian.health`',
  },
};

export const HEADER_WORDS = {
  'unknown-setting': ({ name }, reader) => ({
    en: `there is no setting ${quote(name)}`,
    fr: `le réglage ${quote(name)} n’existe pas`,
    help: didYouMean(name, SETTING_NAMES) ?? {
      en: `write ${oneOf(OWN_NAMES).en}, or ${PARAMETER_LIST[reader].en}`,
      fr: `écrivez ${oneOf(OWN_NAMES).fr}, ou bien ${PARAMETER_LIST[reader].fr}`,
    },
  }),
  'unknown-parameter': ({ name }, reader) => ({
    en: `there is no parameter ${quote(name)}`,
    fr: `le paramètre ${quote(name)} n’existe pas`,
    help: didYouMean(name, PARAMETER_NAMES) ?? {
      en: `name ${PARAMETER_LIST[reader].en}`,
      fr: `nommez ${PARAMETER_LIST[reader].fr}`,
    },
  }),
  'bad-parameter': ({ name, given }) => {
    const { min, max, unit, value } = PARAMETERS[name];
    const [isWhole, hasComma] = [unit === 'count', given.includes(',')];
    return {
      en: `\`${name}\` must be a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}${given && `, not ${quote(given)}`}`,
      // The numbers keep their decimal point, so they are shown as text to type.
      fr: `\`${name}\` doit être un nombre ${isWhole ? 'entier ' : ''}de \`${min}\` à \`${max}\`${given && `, et non ${quote(given)}`}`,
      help: {
        en: `${hasComma ? 'write decimals with a point, and no comma; ' : ''}its default is ${value} (${unit})`,
        fr: `${hasComma ? 'écrivez les décimales avec un point, sans virgule ; ' : ''}sa valeur par défaut est \`${value}\` (${FRENCH_UNITS[unit]})`,
      },
    };
  },
  'crossed-thresholds': ({ low, high }) => ({
    en: `\`protection.low\` (${low}) must not be above \`protection.high\` (${high})`,
    fr: `\`protection.low\` (${low}) ne doit pas dépasser \`protection.high\` (${high})`,
    help: { en: 'change one of the two', fr: 'modifiez l’un des deux' },
  }),
  'bad-par': ({ given }) => ({
    en: `${quote(given)} is not a par time`,
    fr: `${quote(given)} n’est pas un temps à battre`,
    help: {
      en: 'write seconds, such as `90` or `1:30`, up to a day',
      fr: 'écrivez une durée en secondes, comme `90` ou `1:30`, d’un jour au plus',
    },
  }),
  'long-name': () => ({
    en: 'this name is too long',
    fr: 'ce nom est trop long',
    help: { en: `keep it to ${LONGEST_NAME} characters`, fr: `limitez-le à ${LONGEST_NAME} caractères` },
  }),
  'bad-choice': ({ name, given }) => ({
    en: `${quote(given)} is not a ${name === 'populate' ? 'value of `populate`' : name}`,
    fr: `${quote(given)} n’est pas ${FRENCH_CHOICES[name]}`,
    help: { en: `write ${oneOf(CHOICES[name]).en}`, fr: `écrivez ${oneOf(CHOICES[name]).fr}` },
  }),
  'bad-meaning': ({ phrase }) => ({
    en: `a symbol cannot stand for ${quote(phrase)}`,
    fr: `un symbole ne peut pas signifier ${quote(phrase)}`,
    help: helpWithPhrase(phrase),
  }),
  'near-miss': ({ meant }) => ({
    en: 'this looks like a setting, but is not written as one',
    fr: 'ceci ressemble à un réglage, mais n’en a pas la forme',
    help: {
      en: `write ${quote(meant)}, or start the line with \`#\` to make it a comment`,
      fr: `écrivez ${quote(meant)}, ou commencez la ligne par \`#\` pour en faire un commentaire`,
    },
  }),
  'not-a-legend-line': ({ given }) => ({
    en: `${quote(given)} is no line of a legend`,
    fr: `${quote(given)} n’est pas une ligne de légende`,
    help: {
      en: 'write a symbol, `=` and its meaning, as in `% = wall`',
      fr: 'écrivez un symbole, `=` et son sens, comme dans `% = wall`',
    },
  }),
  'wide-symbol': ({ symbol }) => ({
    en: `${quote(symbol)} cannot be given a meaning`,
    fr: `${quote(symbol)} ne peut pas servir de symbole`,
    help: {
      en: 'choose a letter or a punctuation mark',
      fr: 'choisissez une lettre ou un signe de ponctuation',
    },
  }),
  repeated: ({ name, earlierLine }) => ({
    en: `${quote(name)} was already set on line ${earlierLine}`,
    fr: `${quote(name)} est déjà défini à la ligne ${earlierLine}`,
    help: {
      en: 'this line wins; delete one of the two',
      fr: 'cette ligne-ci l’emporte ; supprimez l’une des deux',
    },
  }),
  'not-a-poster': ({ symbol }) => ({
    en: `${quote(symbol)} cannot have an image`,
    fr: `${quote(symbol)} ne peut pas avoir d’image`,
    help: {
      en: 'the line is ignored; a poster takes a lowercase letter, and `M` sets the floor marks',
      fr: 'la ligne est ignorée ; une affiche prend une lettre minuscule, et `M` désigne les marques au sol',
    },
  }),
  'image-elsewhere': ({ image }) => ({
    en: `${quote(image)} is not in the maze's folder, so a fresco stands in for it`,
    fr: `l’image ${quote(image)} n’est pas dans le dossier du labyrinthe : une fresque la remplace`,
    help: IMAGE_HELP,
  }),
} satisfies Partial<Wordings>;
