// docsify as shipped: Markdown fetched and rendered in the page, hash routes, a search index kept in IndexedDB.
import { npm } from "../kit/build.mjs";
import { page } from "../kit/html.mjs";
import { serve } from "../kit/server.mjs";

const documents = {
  "README.md": "# Kettle\n\nKettle is a job queue for small teams.\n\nStart with the [installation guide](install.md).",
  "_sidebar.md": "- [Home](/)\n- [Installing](install.md)\n- [Retries](retries.md)",
  "install.md":
    "# Installing\n\nKettle listens on port 7411.\n\n```js\nconst queue = await kettle.connect();\n```\n\n| System | Supported |\n| --- | --- |\n| Linux | since 1.0 |",
  "retries.md": `# Retries\n\n## Backoff\n\nEach wait doubles, with some jitter added.\n\n## Dead letters\n\nA job is parked after nine failures.`,
};

export const start = () =>
  serve({
    files: { "/docsify/": npm("docsify/dist") },
    routes: {
      "GET /": () =>
        page(
          "Kettle",
          `<link rel="stylesheet" href="/docsify/themes/core.min.css">`,
          `<div id="app"></div>
          <script>window.$docsify = { name: "Kettle", loadSidebar: true, search: { paths: "auto", placeholder: "Search the manual" } };</script>
          <script src="/docsify/docsify.min.js"></script>
          <script src="/docsify/plugins/search.min.js"></script>`,
        ),
      "GET /:name": ({ params }) => ({
        status: params.name in documents ? 200 : 404,
        body: documents[params.name],
        headers: { "content-type": "text/markdown" },
      }),
    },
  });

export const errands = {
  "follow a hash route and return": [
    { open: "/" },
    { see: "a job queue for small teams" },
    { click: "installation guide" },
    { see: "listens on port 7411" },
    { notSee: "a job queue for small teams" },
    { back: true },
    { see: "a job queue for small teams" },
  ],
  "search from a deep link": [
    { open: "/#/install" },
    { see: "await kettle.connect()" },
    { fill: { Search: "jitter" } },
    { see: "Found 1 results" },
    { click: "Backoff" },
    { see: "parked after nine failures" },
  ],
};
