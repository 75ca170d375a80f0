import "./club.css";
import { yourClubs } from "../../device/yourClubs.js";
import { initialsOf, lookOf } from "./marks.js";

/** @param {string} id For `data-club`, which gives an element the club's colour and shape. */
export const lookOfClub = (id) =>
  lookOf(
    id,
    yourClubs.get().map(({ club }) => club),
  );

/** @param {{title: string}} props */
export const ClubMark = ({ title }) => (
  <span class="club-mark" aria-hidden="true" translate={false}>
    {initialsOf(title)}
  </span>
);
