/// <reference types="vite/client" />

/** Filled in by the build: what a browser that is too old is told, by language. */
declare const TOO_OLD: Record<string, string>;
