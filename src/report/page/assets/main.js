/** Starts the page. */
import { showCards } from "./cards.js";
import { startControls } from "./controls.js";
import { byId } from "./dom.js";

/** @param {boolean} dark */
function setTheme(dark) {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
setTheme(prefersDark.matches);
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
byId("theme").addEventListener("click", () =>
    setTheme(document.documentElement.dataset.theme !== "dark"),
);

showCards();
startControls();
