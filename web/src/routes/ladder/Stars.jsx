import { t } from "../../text/index.js";

/** @param {{lit: boolean}} props */
export const Star = ({ lit }) => (
  <svg class="star" viewBox="0 0 24 24" aria-hidden="true" data-lit={lit}>
    <path d="M12 2.2l3 6.2 6.8 1-4.9 4.8 1.1 6.8-6-3.2-6 3.2 1.1-6.8-4.9-4.8 6.8-1z" />
  </svg>
);

/** @param {{count: number}} props Out of three. */
export const Stars = ({ count }) => (
  <span class="stars" role="img" aria-label={t("ladder-stars", { count, most: 3 })}>
    <Star lit={count > 0} />
    <Star lit={count > 1} />
    <Star lit={count > 2} />
  </span>
);

/** @param {{count: number, most: number}} props */
export const Tally = ({ count, most }) => (
  <span class="star-tally" role="img" aria-label={t("ladder-stars", { count, most })}>
    <Star lit={count > 0} />
    <b>{count}</b>
    <small>/{most}</small>
  </span>
);
