import { t } from "../../text/index.js";
import { useOffline } from "../../ui/hooks.js";
import { DailyWay } from "./DailyWay.jsx";
import { LadderWay } from "./LadderWay.jsx";
import { ListedWay } from "./ListedWay.jsx";
import { TwoPlayersWay } from "./LocalWays.jsx";
import { Way } from "./Way.jsx";

/** Every other way to play, by who it is with. */
export function Ways() {
  const offline = useOffline();
  /**
   * @param {"puzzles" | "computer" | "create" | "challenge" | "party" | "club" | "someone"} name
   * @param {import("../../ui/Icon.jsx").IconName} icon
   * @param {string} href
   */
  const way = (name, icon, href, unreachable = offline) => (
    <Way
      href={href}
      icon={icon}
      title={t(`home-${name}`)}
      text={t(`home-${name}Text`)}
      unreachable={unreachable}
    />
  );
  return (
    <div class="ways">
      <Group title={t("home-alone")}>
        <LadderWay />
        <DailyWay offline={offline} />
        {way("puzzles", "puzzle", "/puzzle", false)}
        {way("computer", "computer", "/new?computer")}
      </Group>
      <Group title={t("home-friends")}>
        <TwoPlayersWay />
        {way("create", "plus", "/new")}
        {way("challenge", "link", "/new?challenge")}
        {way("party", "screen", "/new?party")}
        {way("club", "flag", "/c")}
      </Group>
      <Group title={t("home-anyone")}>
        {way("someone", "invite", "/pair")}
        <ListedWay offline={offline} />
      </Group>
    </div>
  );
}

/** @param {{title: string, children: import("preact").ComponentChildren}} props */
const Group = ({ title, children }) => (
  <section>
    <h2>{title}</h2>
    <div class="link-list">{children}</div>
  </section>
);
