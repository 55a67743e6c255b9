/** The instruction that reads a named local. */
export const get = (name) => `(local.get $${name})`;
