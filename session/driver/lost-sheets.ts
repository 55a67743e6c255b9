/** A sheet of fonts or of icons, often on a host of its own, moves no box. */
const OF_FONTS = /[?&]family=|(?<![a-z])(web)?font(s|-?awesome|-?face)?(?![a-z])|typekit|(?<![a-z])icons(?![a-z])/i;

/** A server may put several sheets together, and name them all in one address. */
const isJoined = (address: string): boolean => address.split(".css").length > 2;

/** Takes each sheet that a document links to. If most have failed to load, boxes lie where their page never meant them to. */
export function hasLostItsSheets(sheets: { address: string; isLost: boolean }[]): boolean {
  const placing = sheets.filter(({ address }) => !OF_FONTS.test(address) || isJoined(address));
  return placing.filter(({ isLost }) => isLost).length > placing.length / 2;
}
