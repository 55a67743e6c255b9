export const LOOPBACK = "127.0.0.1";

export const isElsewhere = (url) => ![LOOPBACK, ""].includes(new URL(url).hostname);
