import { useEffect } from "preact/hooks";
import { refusedName } from "../../device/refusedName.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { toast } from "../../ui/Toasts.jsx";

/** Says once that a name was not taken, unless it is still being typed: its field says so too. */
export function useNameRefusal() {
  const refused = useStored(refusedName);
  useEffect(() => {
    if (!refused || refused.told) return;
    refusedName.set({ ...refused, told: true });
    const isTyping = document.activeElement?.matches("[autocomplete=nickname]");
    if (!isTyping) toast(t(`name-refused-${refused.reason}`));
  }, [refused]);
}
