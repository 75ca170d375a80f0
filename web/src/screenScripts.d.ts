/** Filled in by the build: how a path starts, and the scripts of the screen there. */
declare const SCREEN_SCRIPTS: [start: string, scripts: string[]][];
