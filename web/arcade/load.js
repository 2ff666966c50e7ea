// The arcade's loader, in place of the player's own loading/index.js.

import { load } from "../player/loading/load.js";
import { route } from "./route.js";

load(route);
