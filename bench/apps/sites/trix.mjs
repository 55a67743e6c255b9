// Trix, the rich text editor of Rails: a form-associated custom element that is an editable region.
import { npm } from "../kit/build.mjs";
import { escapeHtml, page } from "../kit/html.mjs";
import { redirect, serve } from "../kit/server.mjs";

const head = `<link rel="stylesheet" href="/trix/trix.css"><script src="/trix/trix.umd.min.js"></script>`;

export const start = () =>
  serve({
    files: { "/trix/": npm("trix/dist") },
    routes: {
      "GET /": () =>
        page(
          "New post",
          head,
          `<h1>New post</h1>
          <form method="post" action="/posts">
            <label for="editor">Message</label>
            <input id="content" type="hidden" name="content" value="&lt;div&gt;An old draft&lt;/div&gt;">
            <trix-editor id="editor" input="content"></trix-editor>
            <button>Publish</button>
          </form>`,
        ),
      "POST /posts": ({ body, state }) => ((state.post = body.content), redirect("/posts/1")),
      "GET /posts/1": ({ state }) =>
        page("Post", "", `<h1>Published</h1><p>Stored: ${escapeHtml(state.post?.replace(/<[^>]*>/g, ""))} (end)</p>`),
    },
  });

export const errands = {
  "replace a draft and publish it": [
    { open: "/" },
    { see: "An old draft" },
    { fill: { Message: "The office is shut on Friday" } },
    { click: "Publish" },
    { see: "Stored: The office is shut on Friday (end)" },
  ],
};
