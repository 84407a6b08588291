// The page that is one file: it plays the takes that it holds.

import { byId, returnFocusAfterPointer } from "kickturn/dom.js";
import { Library } from "kickturn/player/library.js";
import { connectTheme } from "kickturn/theme.js";

/** @import { PageData, TakeData } from "kickturn/data.js" */

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent);

export const library = new Library(data.joints, async (listed) => /** @type {TakeData} */ (listed));

document.title = `${data.title} · Kickturn`;
byId("title").textContent = data.title;
connectTheme(() => library.player.repaint());
returnFocusAfterPointer();
library.list(data);
addEventListener("hashchange", () => void library.followAddress());
await library.followAddress();
