/** The program's option tables, as gen/manual/json.c prints them. */
export const COMMANDS: readonly CommandTable[];
export const VERSION: string;

export interface CommandTable {
  name: string;
  operands: string;
  summary: string;
  description: string;
  readsFiles: boolean;
  needsInput: boolean;
  options: readonly OptionRow[];
  /** Each preset's "option=value" settings. */
  presets: Record<string, readonly string[]>;
}

/** Text that an option lacks is empty. */
export interface OptionRow {
  name: string;
  letter: string;
  group: string;
  kind: 'switch' | 'choice' | 'integer' | 'number' | 'angle' | 'color' | 'file' | 'text';
  placeholder: string;
  fallback: string;
  help: string;
  low: number;
  high: number;
  repeats: boolean;
}
