// What a person would be asked to allow. There is nobody to ask, so all of it is denied. Pages use these without
// testing for them, and handle a denial.
import { EventTarget } from "../dom/events/event-target.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

// https://w3c.github.io/permissions/#permissions-interface
export class Permissions extends PlatformObject {
  async query(descriptor: GuestValue): Promise<PermissionStatus> {
    return new PermissionStatus(String(descriptor.get("name")));
  }
}

export class PermissionStatus extends EventTarget {
  readonly state = "denied";
  readonly name: string;

  constructor(name: string) {
    super();
    this.name = name;
  }
}

// https://w3c.github.io/geolocation/#geolocation_interface
export class Geolocation extends PlatformObject {
  getCurrentPosition(_success: GuestValue, failure: GuestValue | null): void {
    failure?.scope.queueTask(() => failure.invoke(undefined, new GeolocationPositionError()));
  }

  watchPosition(success: GuestValue, failure: GuestValue | null): number {
    this.getCurrentPosition(success, failure);
    return 0;
  }

  clearWatch(): void {}
}

export class GeolocationPositionError extends PlatformObject {
  readonly code = 1;
  readonly message = "User denied Geolocation";
}

// https://notifications.spec.whatwg.org/#api
export class Notification extends EventTarget {
  static readonly permission = "denied";

  static async requestPermission(): Promise<string> {
    return Notification.permission;
  }

  close(): void {}
}

// https://w3c.github.io/mediacapture-main/#mediadevices
export class MediaDevices extends EventTarget {
  async enumerateDevices(): Promise<never[]> {
    return [];
  }

  async getUserMedia(): Promise<never> {
    throw new DOMException("Permission denied", "NotAllowedError");
  }
}

// https://w3c.github.io/webappsec-credential-management/#credentialscontainer
export class CredentialsContainer extends PlatformObject {
  /** No password is stored, and nobody is there to give a passkey. */
  async get(options: { publicKey?: unknown } = {}): Promise<null> {
    return options.publicKey ? this.create() : null;
  }

  async create(): Promise<never> {
    throw new DOMException("The operation either timed out or was not allowed.", "NotAllowedError");
  }

  async preventSilentAccess(): Promise<void> {}
}

// https://storage.spec.whatwg.org/#storagemanager
export class StorageManager extends PlatformObject {
  async persist(): Promise<boolean> {
    return false;
  }

  async persisted(): Promise<boolean> {
    return false;
  }

  /** Both of its members may be left out. */
  async estimate(): Promise<object> {
    return {};
  }
}
