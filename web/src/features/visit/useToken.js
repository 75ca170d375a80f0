import { useEffect, useState } from "preact/hooks";
import { allTokens, deviceToken } from "../../device/identity.js";
import { isUnsettled, lookInto } from "../../session/seats.js";

const RETRY_MS = 1500;

/**
 * The token to enter with. A device that has several has none until it knows which has the seat.
 * @param {import("../../session/seats.js").Place} place As it was on arrival.
 */
export function useToken(place) {
  const [token, setToken] = useState(() => (allTokens().length > 1 ? "" : deviceToken()));
  const [problem, setProblem] = useState(
    /** @type {import("../../game/types.js").Refusal | null} */ (null),
  );
  useEffect(() => {
    let wanted = !token;
    async function find() {
      if (!wanted) return;
      const [{ token, answer }] = await lookInto([place]);
      if (answer.ok || !isUnsettled(answer)) return setToken(token);
      setProblem(answer.error);
      setTimeout(find, RETRY_MS);
    }
    find();
    return () => {
      wanted = false;
    };
  }, []);
  return { token, problem };
}
