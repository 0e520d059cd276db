import type { Options } from './options.js';

export type { Options };
export type Command = keyof Options;

/** A file held in memory. Its name may have folders in it, with / between them. */
export interface MemoryFile {
  name: string;
  data: Uint8Array | string;
}

/** A path, or a file in memory. */
export type Input = string | MemoryFile;

export interface Settings {
  /** The folder that relative paths start from; without it, the working folder. */
  cwd?: string;
  /** Files in memory that an input names, such as a model's textures. */
  files?: readonly MemoryFile[];
  /** Called during long tasks, with the share done, from 0 to 1, where that is known. */
  onProgress?: (task: string, share?: number) => void;
  /** Stops the run. */
  signal?: AbortSignal;
}

export interface Result {
  /** What the command prints, or else the page that `output` names. */
  page: string;
  /** What `output` and `poster` would write, by file name. */
  files: Record<string, Uint8Array>;
  /** The lines that the command line prints about the run. */
  summary: string[];
}

/** Has the command line's message. */
export class LitcubeError extends Error {
  /** The command line's exit status: 1 for bad input, 2 for wrong usage. */
  status: number;
  constructor(message: string, status: number);
}

/** Runs a command. It writes nothing to the disk. */
export function litcube<C extends Command>(
  command: C,
  inputs?: readonly Input[],
  options?: Options[C],
  settings?: Settings,
): Promise<Result>;
