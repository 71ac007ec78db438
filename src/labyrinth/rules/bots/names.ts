// The built-in hunters' names. They stand apart so that a command can read its options without loading the rules.

export const BOT_NAMES = ['careful', 'ghost', 'assault', 'blunt', 'rush'] as const;
export type BotName = (typeof BOT_NAMES)[number];
