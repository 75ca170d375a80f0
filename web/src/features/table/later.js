/** One file for them all: each lazy entry splits what it shares into more files to fetch. */

export { ChallengeButton } from "../challenge/ChallengeButton.jsx";
export { HowToPlay } from "../help/HowToPlay.jsx";
export { Keys } from "../help/Keys.jsx";
export { Hints } from "../hints/Hints.jsx";
export { Review } from "../review/Review.jsx";
export { ShareResult } from "../review/ShareResult.jsx";
export { NewRules } from "../rules/NewRules.jsx";
export { SettingsSheet } from "../settings/SettingsSheet.jsx";
