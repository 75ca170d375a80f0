/** The parts that a game's screen is made of: `<Table.Root><Table.Lead>` and so on. */

export * from "./game.jsx";
export * from "./HelpOffer.jsx";
export * from "./Menu.jsx";
export * from "./Players.jsx";
export * from "./panels.jsx";
export * from "./Result.jsx";
export * from "./Stage.jsx";
export * from "./Status.jsx";
export * from "./Table.jsx";
export * from "./Trail.jsx";
