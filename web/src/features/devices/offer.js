import { digest } from "../../device/digest.js";
import { derived } from "../../device/storage.js";
import { readValue, setValue, values } from "../../device/values.js";

const OFFERED = "offered/recovery";
const GAMES_WORTH_KEEPING = 5;
const DAILIES_WORTH_KEEPING = 3;

/** A recovery key is offered once to a player, when there is something to lose. */
export const isRecoveryDue = derived([digest, values], () => {
  const { count, dailies } = digest.get();
  const isWorthIt = count >= GAMES_WORTH_KEEPING || dailies.length >= DAILIES_WORTH_KEEPING;
  return isWorthIt && !readValue(OFFERED);
});

export const endRecoveryOffer = () => setValue(OFFERED, true);
