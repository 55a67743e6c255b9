import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

test.each([
  [
    "each type of input sanitises its value",
    `<input value="a&#10;b"><input type=email multiple value=" a@b.c , d@e.f"><input type=number value="1,5"><input type=range max=7>
     <input type=color value=#ABCDEF><input type=datetime-local value="2024-02-29 08:30:00"><input type=checkbox>`,
    `return [...document.querySelectorAll("input")].map((input) => input.value)`,
    ["ab", "a@b.c,d@e.f", "", "4", "#abcdef", "2024-02-29T08:30", "on"],
  ],
  [
    "the attribute sets the value until a script has, and again after a reset",
    `<form><input value=a></form>`,
    `const input = $("input"), seen = [];
     for (const step of [() => (input.defaultValue = "b"), () => (input.value = "c"), () => (input.defaultValue = "d"), () => input.form.reset()]) {
       step();
       seen.push(input.value);
     }
     return seen`,
    ["b", "c", "c", "d"],
  ],
  [
    "a date is a number and a Date too",
    `<input type=date value=2024-03-01>`,
    `const input = $("input");
     input.stepDown();
     const before = input.valueAsDate.toISOString();
     input.valueAsDate = new Date(Date.UTC(2001, 0, 2));
     return [before, input.value, input.valueAsNumber]`,
    ["2024-02-29T00:00:00.000Z", "2001-01-02", 978393600000],
  ],
  [
    "setRangeText keeps the selection on the same characters",
    `<textarea>one two</textarea><input type=number>`,
    `const area = $("textarea");
     area.setSelectionRange(4, 7);
     area.setRangeText("first", 0, 3);
     return [area.value.slice(area.selectionStart, area.selectionEnd), $("input").selectionStart]`,
    ["two", null],
  ],
  [
    "a radio group is one name in one form",
    `<form><input type=radio name=r checked><input type=radio name=r></form><input type=radio name=r checked>`,
    `const radios = [...document.querySelectorAll("input")];
     radios[1].click();
     return radios.map((radio) => radio.checked)`,
    [false, true, true],
  ],
  [
    "a cancelled click leaves a group as it was",
    `<input type=radio name=r checked><input type=radio name=r id=b onclick="return false">`,
    `b.click(); return [$("input").checked, b.checked]`,
    [true, false],
  ],
  [
    "a drop-down always has a selection, unless a script clears it",
    `<select><option disabled>a<option>b<option>c</select>`,
    `const select = $("select"), seen = [select.value];
     select.remove(1);
     seen.push(select.value);
     select.add(new Option("d", "4", false, true));
     seen.push(select.value);
     select.value = "none such";
     return [...seen, select.selectedIndex]`,
    ["b", "c", "4", -1],
  ],
  [
    "a form's controls go by name, ahead of its own members",
    `<form><input name=action><input type=radio name=size value=s><input type=radio name=size value=l checked></form>`,
    `const form = $("form"); return [form.action.localName, form.size.length, form.elements.size.value, form.length]`,
    ["input", 2, "l", 3],
  ],
  [
    "a form that the parser closed early still owns its table's controls",
    `<table><form><tr><td><input name=a value=1></td></tr></form></table>`,
    `return [...new FormData($("form"))]`,
    [["a", "1"]],
  ],
  [
    "states show to selectors",
    `<form><fieldset disabled><input id=a required></fieldset><input id=b type=number min=5 value=2><input id=c placeholder=x><button id=d></button></form>`,
    `return [":disabled", ":out-of-range", ":placeholder-shown", ":default", ":invalid"].map((state) =>
       [...document.querySelectorAll(state)].map((element) => element.id || element.localName).join())`,
    ["fieldset,a", "b", "c", "d", "form,b"],
  ],
  [
    "a custom element takes part in a form",
    `<form><fieldset><x-rating name=stars></x-rating></fieldset></form>`,
    `const seen = [];
     customElements.define("x-rating", class extends HTMLElement {
       static formAssociated = true;
       internals = this.attachInternals();
       formAssociatedCallback(form) { seen.push(form.localName); }
       formDisabledCallback(disabled) { seen.push(disabled); }
     });
     const { internals } = $("x-rating");
     internals.setFormValue("4");
     internals.setValidity({ rangeUnderflow: true }, "Too few");
     internals.states.add("rated");
     seen.push(new FormData($("form")).get("stars"), $("form").checkValidity(), $(":state(rated)").localName);
     $("fieldset").disabled = true;
     return seen`,
    ["form", "4", false, "x-rating", true],
  ],
])("%s", expectResult);
