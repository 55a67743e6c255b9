import { sendBeacon } from "../../fetch/beacon.ts";
import type { BodyInit } from "../../fetch/body.ts";
import { languagesOf } from "../../net/identity.ts";
import { CredentialsContainer, Geolocation, MediaDevices, Permissions, StorageManager } from "../../permissions/denied.ts";
import { LockManager } from "../../storage/lock-manager.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { ServiceWorkerContainer } from "../../workers/service-worker-container.ts";
import { GlobalScope } from "../scripting/global-scope.ts";
import { Clipboard } from "../transfer/clipboard.ts";
import { Window } from "./window.ts";

abstract class NavigatorBase extends PlatformObject {
  readonly appCodeName = "Mozilla";
  readonly appName = "Netscape";
  readonly platform = "Linux x86_64";
  readonly product = "Gecko";
  readonly productSub = "20030107";
  readonly vendor = "Google Inc.";
  readonly vendorSub = "";
  readonly language: string;
  readonly languages: readonly string[];
  readonly onLine = true;
  readonly permissions = new Permissions();
  readonly hardwareConcurrency = 2;
  readonly userAgent: string;
  protected readonly scope: GlobalScope;

  constructor(scope: GlobalScope) {
    super();
    this.scope = scope;
    this.userAgent = scope.page.embedder.userAgent;
    this.language = scope.page.embedder.locale;
    this.languages = Object.freeze(languagesOf(this.language));
  }

  get locks(): LockManager {
    return this.scope.singleton(LockManager);
  }

  get storage(): StorageManager {
    return this.scope.singleton(StorageManager);
  }

  get serviceWorker(): ServiceWorkerContainer {
    return this.scope.singleton(ServiceWorkerContainer);
  }

  get appVersion(): string {
    return this.userAgent.replace(/^Mozilla\//, "");
  }
}

// https://html.spec.whatwg.org/multipage/system-state.html#the-navigator-object
export class Navigator extends NavigatorBase {
  readonly cookieEnabled = true;
  readonly doNotTrack = null;
  readonly maxTouchPoints = 0;
  readonly pdfViewerEnabled = false;
  /** True, because a program is in control. */
  readonly webdriver = true;
  readonly plugins = new PluginArray();
  readonly mimeTypes = new MimeTypeArray();
  readonly geolocation = new Geolocation();
  readonly clipboard = new Clipboard(this.scope);

  get mediaDevices(): MediaDevices {
    return this.scope.singleton(MediaDevices);
  }

  get credentials(): CredentialsContainer {
    return this.scope.singleton(CredentialsContainer);
  }

  get userActivation(): UserActivation {
    return this.scope.singleton(UserActivation);
  }

  javaEnabled(): boolean {
    return false;
  }

  sendBeacon(url: string, data: BodyInit | null): boolean {
    return sendBeacon(this.scope, url, data);
  }
}

// https://html.spec.whatwg.org/multipage/interaction.html#the-useractivation-interface
export class UserActivation extends PlatformObject {
  private readonly window: Window;

  constructor(scope: GlobalScope) {
    super();
    this.window = scope as Window;
  }

  get hasBeenActive(): boolean {
    return this.window.hasBeenUsed;
  }

  get isActive(): boolean {
    return this.window.isBeingUsed;
  }
}

export class WorkerNavigator extends NavigatorBase {}

abstract class EmptyList extends PlatformObject {
  readonly length = 0;

  item(): null {
    return null;
  }

  namedItem(): null {
    return null;
  }
}

export class PluginArray extends EmptyList {
  refresh(): void {}
}

export class MimeTypeArray extends EmptyList {}

export abstract class NavigatorPartial extends GlobalScope {
  get navigator(): NavigatorBase {
    return this instanceof Window ? this.singleton(Navigator) : this.singleton(WorkerNavigator);
  }

  get clientInformation(): NavigatorBase {
    return this.navigator;
  }
}
