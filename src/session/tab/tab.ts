// A page and its reader: does a session's commands, and answers with the page as it then stands.
import type { Embedder, Note } from "../../engine/embedder.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import { Page } from "../../engine/page.ts";
import { readFile } from "../../reader/documents/document.ts";
import { formatOf, isHtmlResponse } from "../../reader/documents/formats.ts";
import { cutIntoParts } from "../../reader/parts.ts";
import type { Outline } from "../../reader/outline/outline.ts";
import { isBetterWithoutScripts, needsScripts } from "../../reader/shortcomings.ts";
import type { Mask } from "../secrets/mask.ts";
import { fill, follow, type Scene } from "./acting.ts";
import { ClickGate } from "./click-gate.ts";
import type { Findings, Inquiry, Scripts, TabAnswer, TabCommand, Upload } from "./commands.ts";
import { describeField } from "./field-details.ts";
import { answerInquiry, dataOf } from "./inquiries.ts";
import { lookUp } from "./lookup.ts";
import { Notes } from "./notes.ts";
import { Passwords } from "./passwords.ts";
import { partOf, ShownPage, type Part } from "./shown-page.ts";
import { waitForText } from "./waiting.ts";

export interface TabEmbedder extends Omit<Embedder, "note" | "admit" | "acceptsDialog"> {
  secrets: Mask;
  /** Reads a file from the run's folder. */
  readUpload(path: string): Promise<Upload>;
}

export class Tab {
  private readonly embedder: TabEmbedder;
  private readonly page: Page;
  private readonly notes = new Notes();
  private readonly passwords = new Passwords();
  private readonly gate = new ClickGate(this.notes);
  private shown: ShownPage | null = null;
  /** The first response that the page has shown in this call. */
  private firstResponse: WholeResponse | null = null;

  constructor(embedder: TabEmbedder) {
    this.embedder = embedder;
    this.page = new Page({
      ...embedder,
      note: (note) => this.notes.add(note),
      admit: (response) => void (isHtmlResponse(response) || formatOf(response)),
      acceptsDialog: (kind, message) => kind !== "confirm" || this.gate.allowsConfirm(message),
      committed: (response) => {
        this.firstResponse ??= response;
        embedder.committed(response);
      },
    });
  }

  /** Throws a LecternError, or a HeldClick. */
  run(command: TabCommand): Promise<TabAnswer> {
    this.firstResponse = null;
    return this.page.during(command.deadline, async () => {
      await this.gate.run(command, () => this.perform(command));
      return this.answer(command, await this.current(command.deadline));
    });
  }

  async inquire(inquiry: Inquiry, deadline: number, numbersOf: string | undefined): Promise<Findings[keyof Findings]> {
    const shown = await this.current(deadline);
    return inquiry.kind === "data" ? { ...this.place(shown), ...dataOf(shown, inquiry.fields) } : answerInquiry(shown, inquiry, numbersOf);
  }

  close(): void {
    this.page.close();
  }

  private async perform(command: TabCommand): Promise<void> {
    const { page } = this;
    const { action, deadline } = command;
    switch (action.kind) {
      case "open":
        return this.arrive((scripting) => page.open(action.url, scripting), action.scripts, deadline);
      case "load":
        return this.arrive((scripting) => page.load(action.response, scripting), action.scripts, deadline);
      case "back":
        page.back();
        return page.settle();
      case "follow":
        return follow(await this.scene(command), action.link);
      case "fill":
        return fill(await this.scene(command), action);
      case "read":
        if (action.waitFor !== undefined && !(await waitForText(page, () => this.current(deadline), action.waitFor, deadline))) {
          return this.notes.add({ text: "The text that was waited for did not come. This is the page as it stands." });
        }
        return page.settle();
    }
  }

  /** "auto" reads the page without scripts first, and again with them only if it seems to need them. */
  private async arrive(go: (scripting: boolean) => void, scripts: Scripts, deadline: number): Promise<void> {
    go(scripts === "on");
    await this.page.settle();
    if (scripts === "off" || !this.firstResponse) return;
    if (scripts === "auto") {
      if (!(await this.seems(needsScripts, deadline))) return;
      this.notes.take();
      await this.reload(this.firstResponse, true);
    }
    if (await this.seems(isBetterWithoutScripts, deadline)) {
      await this.reload(this.page.response!, false);
      this.notes.add({
        text: "The page's scripts showed nothing, so this is its version for browsers without them. They stay off until the next web.open.",
      });
    }
  }

  private async seems(test: (outline: Outline) => boolean, deadline: number): Promise<boolean> {
    const shown = await this.current(deadline);
    return !shown.file && test(shown.outline);
  }

  private reload(response: WholeResponse, scripting: boolean): Promise<void> {
    this.page.load(response, scripting);
    return this.page.settle();
  }

  private async current(deadline: number): Promise<ShownPage> {
    const { document, response } = this.page;
    if (this.shown?.document === document) return this.shown;
    const file = response && !isHtmlResponse(response) ? await readFile(response, deadline) : null;
    return (this.shown = new ShownPage(document, file, this.embedder.secrets));
  }

  private async scene({ deadline, numbersOf }: TabCommand): Promise<Scene> {
    const { page, notes, passwords, gate } = this;
    const shown = await this.current(deadline);
    passwords.rememberFrom(shown.outline.controls);
    shown.forgetParts();
    return { page, shown, notes, passwords, numbersOf, gate, readUpload: this.embedder.readUpload };
  }

  private place(shown: ShownPage): { url: string; status: number } {
    return { url: this.passwords.mask(shown.document.URL), status: this.page.response?.status ?? 200 };
  }

  private answer(command: TabCommand, shown: ShownPage): TabAnswer {
    const { markdown, pages, notes } = this.part(command, shown);
    const masked = ({ text, quoted }: Note): Note => (quoted ? { text, quoted: this.passwords.mask(quoted) } : { text });
    return {
      ...this.place(shown),
      title: shown.title,
      markdown,
      page: command.page,
      pages,
      notes: [...notes, ...this.notes.take()].map(masked),
      document: shown.id,
    };
  }

  private part(command: TabCommand, shown: ShownPage): Part {
    const { action, numbersOf, pageChars } = command;
    if (action.kind !== "read" || action.field === undefined) return shown.part(command);
    const { control } = lookUp(shown, "field", action.field, numbersOf);
    return partOf(cutIntoParts(describeField(shown, control), pageChars), command, []);
  }
}
