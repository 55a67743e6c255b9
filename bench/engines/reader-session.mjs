/** The session of an engine that only turns an address into Markdown. */
export function readerSession(markdownOf) {
  let markdown;
  return { open: async (url) => (markdown = await markdownOf(url)), read: () => markdown, close() {} };
}
