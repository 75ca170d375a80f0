import { Alone } from "./Alone.jsx";
import { HostParty } from "./HostParty.jsx";
import { SetChallenge } from "./SetChallenge.jsx";
import { WithFriend } from "./WithFriend.jsx";
import { WithGroup } from "./WithGroup.jsx";

/**
 * What is behind Home's three doors, and the two games that are set up before they start.
 * @param {{address: URL}} props
 */
export function NewRoute({ address: { pathname, searchParams: asked } }) {
  const [, name] = pathname.toLowerCase().split("/");
  if (asked.has("party")) return <HostParty asked={asked} />;
  if (asked.has("challenge")) return <SetChallenge />;
  if (name === "group") return <WithGroup />;
  if (name === "alone" || name === "puzzle" || asked.has("computer")) return <Alone />;
  return <WithFriend listed={asked.has("listed")} watching={name === "watch"} />;
}
