import { createContext } from "preact";

/** Whether the server can be reached. While it can't, nobody knows if its clocks are running. */
export const InTouch = createContext(true);
