import { Document } from "../../dom/document.ts";
import { CustomEvent } from "../../dom/events/custom-event.ts";
import { Event } from "../../dom/events/event.ts";
import { StorageEvent } from "../../storage/storage-event.ts";
import { asciiLowercase } from "../../../base/strings.ts";
import { CompositionEvent } from "../../uievents/composition-event.ts";
import { FocusEvent } from "../../uievents/focus-event.ts";
import { KeyboardEvent } from "../../uievents/keyboard-event.ts";
import { MouseEvent } from "../../uievents/mouse-event.ts";
import { TextEvent } from "../../uievents/text-event.ts";
import { UIEvent } from "../../uievents/ui-event.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { BeforeUnloadEvent, HashChangeEvent } from "../events/navigation-events.ts";
import { MessageEvent } from "../messaging/message-event.ts";
import { DragEvent } from "../transfer/drag-event.ts";

const EVENT_CLASSES = new Map<string, new (type: string) => Event>([
  ["beforeunloadevent", BeforeUnloadEvent],
  ["compositionevent", CompositionEvent],
  ["customevent", CustomEvent],
  ["dragevent", DragEvent],
  ["event", Event],
  ["events", Event],
  ["focusevent", FocusEvent],
  ["hashchangeevent", HashChangeEvent],
  ["htmlevents", Event],
  ["keyboardevent", KeyboardEvent],
  ["messageevent", MessageEvent],
  ["mouseevent", MouseEvent],
  ["mouseevents", MouseEvent],
  ["storageevent", StorageEvent],
  ["svgevents", Event],
  ["textevent", TextEvent],
  ["uievent", UIEvent],
  ["uievents", UIEvent],
]);

export class CreateEventPartial extends Document {
  // https://dom.spec.whatwg.org/#dom-document-createevent
  createEvent(interfaceName: string): Event {
    const EventClass = EVENT_CLASSES.get(asciiLowercase(interfaceName));
    if (!EventClass) throw new DOMException(`'${interfaceName}' is not an event interface that can be made this way.`, "NotSupportedError");
    return Object.assign(new EventClass(""), { isInitialized: false });
  }
}
