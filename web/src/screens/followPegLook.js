/** Once this is imported, every peg on the page follows the settings. */

import { setPegLook } from "../board/look.js";
import { preferences } from "../device/preferences.js";

const follow = () => setPegLook(preferences.get());

follow();
preferences.subscribe(follow);
