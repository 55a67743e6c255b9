import type { Modifier, Pointing, Spot } from "../../driver/page-driver.ts";

export interface Aim {
  x: number;
  y: number;
  isReached: boolean;
}

export function aim(spot: Spot, mayScroll: boolean): Aim;
export function widenSelection(...words: string[]): void;
export function outOfFrame(point: Aim): Aim;
export function pointByEvents(how: Pointing, held: readonly Modifier[]): void;
export function clickIfMoved(): void;
export function focusAt(point: Aim | null): void;
export function blurWithin(): void;
export function turnWheel(by: { x: number; y: number }): boolean;
export function scrollWindow(top: number): void;
export function pickValue(text: string, suitsNumberField: boolean): string | null;
export function readyForTyping(wasClicked: boolean): Record<"isLine" | "isEmpty" | "isShort" | "takesCode" | "isBare", boolean> | null;
export function insertLines(text: string): void;
export function noteFocus(): void;
export function followFocus(pauseMs: number): void;
export function typeInDocument(text: string): void;
export function choose(...options: object[]): void;
export function attach(uploads: { name: string; type: string; base64: string }[]): void;
export function paste(text: string, answerMs: number): Promise<boolean>;
