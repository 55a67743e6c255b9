import { buildApp } from "./build-app.mjs";
import { page, repeat, starter, words } from "./parts.mjs";

const turboPage = (title, main) =>
  page(title, `<h1>${title}</h1><p data-controller="views"></p>${main}`, `<script defer src="/app.js"></script>`);
const replies = (content) => `<turbo-frame id="replies">${content}</turbo-frame>`;

export function hotwire() {
  const messages = repeat(30, (n) => `<li><a href="/messages/${n}.html">Message ${n}</a> ${words(10, n)}</li>`);
  const files = {
    "/app.js": buildApp("inbox.js"),
    "/index.html": turboPage("Inbox", `<ul>${messages}</ul>`),
    "/messages/7.html": turboPage("The tide tables", `<p>${words(120, 7)}</p>${replies(`<a href="/replies.html">Show replies</a>`)}`),
    "/replies.html": replies(repeat(10, (n) => `<p>Reply ${n}: ${words(25, n)}</p>`)),
  };
  const steps = [
    { open: "/", expect: ["Message 29", "Views without a reload: 1"] },
    { follow: "Message 7", expect: ["The tide tables", "Views without a reload: 2"] },
    { follow: "Show replies", expect: ["Reply 9", "Views without a reload: 2"] },
  ];
  return { steps, start: starter(files) };
}
