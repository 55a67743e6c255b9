import { expect, test } from "vitest";
import { read } from "../../test/reader/read.mjs";

test.each([
  ["a label is written once", `<label for=a>Name:</label> <input id=a value=Ada required>`, "[input: Name = Ada (required)][f1]"],
  [
    "a link in a label stays",
    `<label><input type=checkbox checked> I accept the <a href=/t>terms</a></label>`,
    "[checkbox: I accept the terms = on][f1] [terms][1]",
  ],
  ["the nearest text", `<p>Town <input name=t></p><p><input type=radio> Yes</p>`, "[input: Town][f1]\n\n[radio: Yes][f2]"],
  ["text for screen readers", `<button><span style="position:absolute;left:-9999px">Close</span></button>`, "[button: Close][f1]"],
  ["an icon's name", `<button><i class="fa fa-trash"></i></button>`, "[button: trash][f1]"],
  ["a name that differs from the caption", `<button aria-label="Account">Ada</button>`, "[button: Account (Ada)][f1]"],
  ["a hidden input under its label", `<input type=checkbox id=a hidden><label for=a>Dark</label>`, "[checkbox: Dark][f1]"],
  ["a transparent checkbox", `<input type=checkbox style="opacity:0" aria-label=Done>`, "[checkbox: Done][f1]"],
  ["a trap for bots", `<input name=trap style="position:absolute;left:-5000px">`, ""],
  [
    "ARIA widgets",
    `<div role=switch aria-checked=true>Wi-Fi</div><div role=tab aria-selected=true>One</div>`,
    "[checkbox: Wi-Fi = on][f1]\n\n[button: One (selected)][f2]",
  ],
  ["a custom list's trigger", `<button role=combobox aria-label=Fruit>Apple</button>`, "[button: Fruit = Apple][f1]"],
  ["an editable region", `<div contenteditable aria-label=Story><p>a</p><p>b</p></div>`, "[textarea: Story = a ↵ b][f1]"],
  ["a link within a button", `<button>Get <a href=/p>/parcels</a> by code</button>`, "[button: Get /parcels by code][f1] [/parcels][1]"],
  [
    "words round a link in a named button",
    `<div role=button aria-label=Dismiss>Saved. <a href=/p>View</a></div>`,
    "[button: Dismiss][f1] Saved. [View][1]",
  ],
  ["words on a named switch", `<div role=switch aria-label=Mode>Dark</div>`, "[checkbox: Mode (Dark)][f1]"],
  ["a list in a button", `<div role=button>Plan<ul><li>Fast<li>Cheap</ul></div>`, "[button: Plan][f1]\n\n- Fast\n- Cheap"],
  ["an icon's tooltip", `<button data-bs-title="Archive it"><i class="bi bi-box"></i></button>`, "[button: Archive it][f1]"],
  ["an icon's test id", `<button id=":r1:"><svg data-testid=MoreVertIcon></svg></button>`, "[button: more vert][f1]"],
  ...[`class=material-icons>more_vert`, `svgicon=more_vert_24px class=mat-icon-no-color>`, `class=material-icons fonticon=more_vert>`].map(
    (rest) => [
      `an icon after its button's ripple: ${rest}`,
      `<button class=mdc-icon-button><span class=mdc-icon-button__ripple></span><mat-icon ${rest}</mat-icon></button>`,
      "[button: more vert][f1]",
    ],
  ),
  [
    "no name from a class that only tells the kind",
    `<input type=checkbox class=mdc-checkbox__native-control>`,
    "[checkbox: unlabelled][f1]",
  ],
  ["an icon's file", `<button><img src="/i/zoom-in.4f2a.png"></button>`, "[button: zoom in][f1]"],
  ["a picture that repeats its caption", `<button><img alt="Bar chart">Bar chart (2)</button>`, "[button: Bar chart (2)][f1]"],
  ["signs in place of a placeholder", `<span role=button placeholder=empty>+/-</span>`, "[button: +/-][f1]"],
  ["a picture as a button", `<img role=button alt="North Pier">`, "[button: North Pier][f1]"],
  [
    "an ARIA slider",
    `<i role=slider aria-label=Heat aria-valuemin=1 aria-valuemax=3 aria-valuenow=2 aria-valuetext=Warm></i>`,
    "[input: Heat = 2 (Warm, 1 to 3)][f1]",
  ],
  ["an access key in a tooltip", `<input title="[F]" accesskey=f placeholder=Search>`, "[input: Search][f1]"],
  [
    "no name from a closed menu",
    `<button><i class="octicon-smiley"></i><div hidden><a title=Yes></a></div></button>`,
    "[button: smiley][f1]",
  ],
  ["no name from an editor's text", `<div contenteditable class=story><a title=Far>a</a></div>`, "[textarea: story = a][f1]"],
  [
    "a label that is tied to nothing",
    `<label>License</label><div><input><button>None</button></div>`,
    "[input: License][f1] [button: None][f2]",
  ],
  ["a label before a link to some help", `<label>Type</label> <a href=/h>Help</a> <input>`, "[Help][1] [input: Type][f1]"],
  [
    "a label round a control of plain elements",
    `<label><span>Source</span><div><div role=button class=select-trigger></div></div><em>Any service</em></label>`,
    "[button: Source][f1]\n\n*Any service*",
  ],
  [
    "a choice that a class marks",
    `<button class="tab active">A</button><button class=not-selected>B</button><a href=# class=checked>bug</a>`,
    "[button: A (selected)][f1] [button: B][f2] [bug][1] (selected)",
  ],
  [
    "a list that keeps suggestions away",
    `<input role=combobox autocomplete=new-password aria-label=Size value=3>`,
    "[input: Size = 3][f1]",
  ],
  [
    "the stars of a rating",
    [1, 2].map((at) => `<i role=radio aria-label=Star aria-posinset=${at} aria-setsize=2></i>`).join(""),
    "[radio: Star (1 of 2)][f1] [radio: Star (2 of 2)][f2]",
  ],
  ["a caption that a toolbar hides", `<a href=# id=x1><span hidden>Reply options</span></a>`, "[Reply options][1]"],
  ["an empty slot in a menu", `<ul><li role=menuitem><a href=# hidden>Print</a><li role=menuitem>Save</ul>`, "- [button: Save][f1]"],
  ["a real radio in an ARIA one", `<label role=radio><input type=radio checked>Dark</label>`, "[radio: Dark = on][f1]"],
  ["a password", `<input type=password aria-label=Key value=secret>`, "[password: Key (filled)][f1]"],
  ["a date's format", `<input type=date aria-label=Day disabled>`, "[input: Day (YYYY-MM-DD, disabled)][f1]"],
  [
    "twins in cards whose titles begin alike",
    ["Extra strong tea in a tin with a lid, 50 g", "Extra strong tea in a tin with a lid, 99 g", "Mug"]
      .map((title) => `<div><p>New<h3>${title}</h3><button>Buy</button></div>`)
      .join(""),
    [
      "New\n\n### Extra strong tea in a tin with a lid, 50 g\n\n[button: Buy (Extra strong… 50 g)][f1]",
      "New\n\n### Extra strong tea in a tin with a lid, 99 g\n\n[button: Buy (Extra strong… 99 g)][f2]",
      "New\n\n### Mug\n\n[button: Buy (Mug)][f3]",
    ].join("\n\n"),
  ],
  [
    "a closed list of the older kind",
    `<div role="listbox" aria-haspopup="true" aria-label="Size">Small<input role="presentation" readonly tabindex="-1" value="▼ "></div>`,
    "[button: Size = Small][f1]",
  ],
  [
    "twins in rows",
    `<ul><li><b>Ada</b> <button>Delete</button><li><b>Grace</b> <button>Delete</button></ul>`,
    "- **Ada** [button: Delete (Ada)][f1]\n- **Grace** [button: Delete (Grace)][f2]",
  ],
])("%s", (_, html, markdown) => expect(read(html).markdown).toBe(markdown));
