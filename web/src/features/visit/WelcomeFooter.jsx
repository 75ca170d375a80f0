import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";

/** The ways out, under any welcome card. */
export function WelcomeFooter() {
  return (
    <footer>
      <Button kind="quiet" href="/">
        {t("menu-home")}
      </Button>
      <AboutLink brief />
    </footer>
  );
}
