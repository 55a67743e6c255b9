/** Each method gives what has been encoded since the last, in base64. */
export interface Film {
  show(jpeg: string): Promise<string>;
  stop(): Promise<string>;
}

export function startFilm(size: { width: number; height: number }): Film;
