/** Filled in by the build. */
declare const RELEASE: { name: string; files: string[]; languages: Record<string, string> };
