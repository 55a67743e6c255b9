import { Event, type EventInit } from "../../dom/events/event.ts";
import type { FormData } from "../forms/form-data.ts";

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#formdataevent
export class FormDataEvent extends Event {
  readonly formData: FormData;

  constructor(type: string, init: EventInit & { formData: FormData }) {
    super(type, init);
    this.formData = init.formData;
  }
}
