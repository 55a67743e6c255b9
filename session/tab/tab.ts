// A page and its reader: does a session's commands, and answers with the page as it then stands.
import type { Note } from "../../base/notes.ts";
import type { Embedder } from "../../engine/embedder.ts";
import { decodeText } from "../../engine/encoding/decode.ts";
import { LecternError } from "../../base/errors.ts";
import { parseHtmlDocument } from "../../engine/html/parser/parse.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import { Page } from "../../engine/page.ts";
import { readFile } from "../../reader/documents/document.ts";
import { formatOf, isHtmlResponse } from "../../reader/documents/formats.ts";
import { cutIntoParts } from "../../reader/text/parts.ts";
import { Outline } from "../../reader/outline/outline.ts";
import { isBetterWithoutScripts, isWrecked } from "../../reader/shortcomings.ts";
import { throwIfCancelled, whenCancelled } from "../cancellation.ts";
import { type Part, partOf } from "../requests/parts.ts";
import type { Mask } from "../secrets/mask.ts";
import { failIfRefused, responseNotes } from "../reading/status-notes.ts";
import { fill, follow, type Scene } from "../acting/acting.ts";
import { ClickGate } from "../acting/click-gate.ts";
import type { Findings, Inquiry, Scripts, TabAction, TabAnswer, TabCommand, Upload } from "../requests/tab-request.ts";
import { describeField } from "../reading/field-details.ts";
import { HeldClick } from "./held-click.ts";
import { answerInquiry, dataOf } from "../reading/inquiries.ts";
import { lookUp } from "../reading/lookup.ts";
import { Notes } from "../reading/notes.ts";
import { Passwords } from "../reading/passwords.ts";
import { ShownPage } from "../reading/shown-page.ts";
import { TabSecrets } from "../reading/tab-secrets.ts";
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
  private secrets!: TabSecrets;
  private cancellation!: Int32Array;
  /** Since the current document began. */
  private hasScriptFailed = false;

  constructor(embedder: TabEmbedder) {
    this.embedder = embedder;
    this.page = new Page({
      ...embedder,
      note: (note) => this.notes.add(note),
      admit: (response) => void (isHtmlResponse(response) || formatOf(response)),
      acceptsDialog: (kind, message) => kind !== "confirm" || this.gate.allowsConfirm(message),
      committed: (response) => {
        this.hasScriptFailed = false;
        embedder.committed(response);
      },
      diagnose: (diagnostic) => {
        this.hasScriptFailed ||= diagnostic.kind === "error" || (diagnostic.kind === "console" && diagnostic.level === "error");
        embedder.diagnose(diagnostic);
      },
    });
  }

  /** Throws a LecternError, or a HeldClick. */
  run(command: TabCommand): Promise<TabAnswer> {
    this.secrets ??= new TabSecrets(this.embedder.secrets, command.secrets);
    this.secrets.agentWrote(wordsOf(command.action));
    this.cancellation = command.cancellation;
    return this.page.during(command.deadline, async () => {
      throwIfCancelled(command.cancellation);
      void whenCancelled(command.cancellation, () => this.page.cancel());
      await this.gate.run(command, () => this.perform(command)).catch((error) => this.throwMasked(error));
      return this.answer(command, await this.current(command.deadline));
    });
  }

  private throwMasked(error: unknown): never {
    if (error instanceof HeldClick) throw new HeldClick(this.secrets.within(error.click));
    throw error instanceof LecternError && error.quoted
      ? new LecternError(error.code, error.message, this.secrets.text(error.quoted))
      : error;
  }

  async inquire(inquiry: Inquiry, deadline: number, numbersOf: string | undefined): Promise<Findings[keyof Findings]> {
    const shown = await this.current(deadline);
    if (inquiry.kind !== "data") return answerInquiry(shown, inquiry, numbersOf);
    const { response } = this.page;
    if (response?.bytes.length === 0) failIfRefused(response);
    const { data, notes } = dataOf(shown, inquiry.fields);
    return { ...this.place(shown), data, notes: [...responseNotes(response), ...notes] };
  }

  close(): void {
    this.page.close();
  }

  private async perform(command: TabCommand): Promise<void> {
    const { page } = this;
    const { action, deadline } = command;
    switch (action.kind) {
      case "open":
        this.secrets.agentLeft();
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
        if (
          action.waitFor !== undefined &&
          !(await waitForText(page, () => (throwIfCancelled(command.cancellation), this.current(deadline)), action.waitFor, deadline))
        ) {
          return this.notes.add({ text: "The text that was waited for did not come. This is the page as it stands." });
        }
        return page.settle();
    }
  }

  /** Any script may change what is read, so "auto" runs them as "on" does. It differs only where they fail. */
  private async arrive(go: (scripting: boolean) => void, scripts: Scripts, deadline: number): Promise<void> {
    const { page } = this;
    const before = page.response;
    go(scripts !== "off");
    await page.settle();
    const { response } = page;
    if (scripts === "off" || !response || response === before || !isHtmlResponse(response)) return;
    const { outline } = await this.current(deadline);
    const asSent = () => new Outline(parseHtmlDocument(decodeText(response, true).text, response.url));
    if (isBetterWithoutScripts(outline)) {
      await this.reloadWithoutScripts(
        response,
        "showed nothing, so this is its version for browsers without them. They stay off until the next web.open",
      );
    } else if (scripts === "auto" && this.hasScriptFailed && isWrecked(outline, asSent)) {
      await this.reloadWithoutScripts(response, "failed and left it nearly blank, so this is the page as the server sent it");
    }
  }

  private async reloadWithoutScripts(response: WholeResponse, why: string): Promise<void> {
    this.page.load(response, false);
    await this.page.settle();
    this.notes.add({ text: `The page's scripts ${why}.` });
  }

  private async current(deadline: number): Promise<ShownPage> {
    const { document, response } = this.page;
    this.secrets.showing([document.URL, ...[...this.page.top.window.childNavigables].map((frame) => frame.document.URL)]);
    if (this.shown?.document === document) return this.shown;
    const file = response && !isHtmlResponse(response) ? await readFile(response, deadline) : null;
    return (this.shown = new ShownPage(document, file, this.secrets));
  }

  private async scene({ deadline, numbersOf }: TabCommand): Promise<Scene> {
    const { page, notes, passwords, gate } = this;
    const shown = await this.current(deadline);
    passwords.rememberFrom(shown.outline.controls);
    shown.forgetParts();
    return { page, shown, notes, passwords, numbersOf, gate, cancellation: () => this.cancellation, readUpload: this.embedder.readUpload };
  }

  private place(shown: ShownPage): { url: string; status: number } {
    return { url: this.masked(shown.document.URL), status: this.page.response?.status ?? 200 };
  }

  private masked(text: string): string {
    return this.secrets.text(this.passwords.mask(text));
  }

  private answer(command: TabCommand, shown: ShownPage): TabAnswer {
    const { notes, ...part } = this.part(command, shown);
    const masked = ({ text, quoted }: Note): Note => (quoted ? { text, quoted: this.masked(quoted) } : { text });
    return {
      ...this.place(shown),
      ...part,
      title: this.secrets.text(shown.title),
      notes: [...responseNotes(this.page.response), ...notes, ...this.notes.take()].map(masked),
      document: shown.id,
    };
  }

  private part(command: TabCommand, shown: ShownPage): Part {
    const { action, numbersOf, partSize, page } = command;
    if (action.kind !== "read" || action.field === undefined) return shown.part(command);
    const { control } = lookUp(shown, "field", action.field, numbersOf);
    return partOf(cutIntoParts(shown.mask(describeField(shown, control)), partSize), page, []);
  }
}

/** What the agent has put into an action, and a page may repeat. */
function wordsOf(action: TabAction): string[] {
  if (action.kind === "load") return [action.response.url];
  if (action.kind !== "fill") return Object.values(action).map(String);
  const values = action.values.flatMap(({ field, value }) => (typeof value === "object" && "secret" in value ? [field] : [field, value]));
  return [...values, action.submit].map(String);
}
