import { useEffect } from "preact/hooks";
import { preferences } from "../../device/preferences.js";
import { useStored } from "../../ui/hooks.js";

const TYPING_PAUSE_MS = 600;

/**
 * Passes on a change of this device's name, once the typing has paused.
 * @param {boolean} wanted
 * @param {() => string | undefined} given The name that the server was last told.
 * @param {(name: string) => unknown} rename
 */
export function useRenaming(wanted, given, rename) {
  const { name } = useStored(preferences);
  useEffect(() => {
    if (!wanted || name === given()) return;
    const timer = setTimeout(rename, TYPING_PAUSE_MS, name);
    return () => clearTimeout(timer);
  }, [name, wanted]);
}
