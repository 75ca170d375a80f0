import { useEffect, useRef, useState } from "preact/hooks";
import { NO_REPORTS, withAnswer } from "../crowd/reports.js";
import { useGame } from "../table/index.js";

/**
 * The host's list of players, asked for again at each push, one question at a time.
 * @param {import("../../session/partyTypes.js").Party} party
 * @returns {import("../crowd/reports.js").Reports | null} Null until it has come.
 */
export function useReports(party) {
  const { session } = useGame();
  const [reports, setReports] = useState(NO_REPORTS);
  const asking = useRef({ known: NO_REPORTS, busy: false, behind: false }).current;

  async function catchUp() {
    asking.behind = true;
    if (asking.busy) return;
    asking.busy = true;
    while (asking.behind) {
      asking.behind = false;
      const answer = await session.send({ type: "party:players", after: asking.known.next });
      if (!answer.ok) break;
      asking.known = withAnswer(asking.known, answer);
      asking.behind ||= Boolean(answer.more);
      setReports(asking.known);
    }
    asking.busy = false;
  }

  useEffect(() => void catchUp(), [party]);
  return reports !== NO_REPORTS ? reports : null;
}
