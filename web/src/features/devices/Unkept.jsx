import { ExportAndImport } from "../file/ExportAndImport.jsx";
import { EarlierGames } from "../history/Privacy.jsx";

/**
 * Warns of what only this browser has, with the ways to save it.
 * @param {{text: string}} props
 */
export const Unkept = ({ text }) => (
  <>
    <p class="problem">{text}</p>
    <EarlierGames always />
    <ExportAndImport />
  </>
);
