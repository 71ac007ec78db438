// Tells an agent's file by its name. It stands apart so that the page can ask without loading the lab.

export const isAgentName = (name: string): boolean => /\.m?[jt]s$/i.test(name) && !/\.d\.m?ts$/i.test(name);
