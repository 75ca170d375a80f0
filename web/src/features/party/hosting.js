/** What only a host or a spectator sees, which a player's board does not wait for. */

export { Projector } from "../projector/Projector.jsx";
export { ChallengePage } from "./ChallengePage.jsx";
export { EndButton, HostControls, HostSheets, PlayersButton } from "./HostControls.jsx";
