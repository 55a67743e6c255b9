/** Takes, for each sheet that a document links to, whether it failed to load. Boxes then lie where their page never meant them to. */
export const hasLostItsSheets = (areLost: boolean[]): boolean => areLost.filter(Boolean).length > areLost.length / 2;
