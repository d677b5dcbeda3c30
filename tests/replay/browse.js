// Opens replay pages in Chromium, works their controls, and prints what it saw as JSON Lines.
// Usage: node browse.js CHROMIUM PAGE...
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, ...paths] = process.argv.slice(2);
const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

async function workControls(page) {
    const at = async () => Number(await page.inputValue("#slider"));
    const seen = { opening: await at(), last: Number(await page.getAttribute("#slider", "max")) };
    for (const key of ["End", "Home", "ArrowRight", "ArrowLeft"]) {
        await page.keyboard.press(key);
        seen[key] = await at();
    }
    await page.click("#on");
    seen.clicked = await at();
    await page.locator("#slider").fill(String(seen.last));
    seen.slid = await page.innerText("#position");
    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.waitForFunction(() => Number(document.getElementById("slider").value) > 0);
    return seen;
}

const isDifferenceInView = (page) =>
    page.evaluate(() => {
        const cell = document.querySelector(".scroller .difference")?.getBoundingClientRect();
        const bottom = document.getElementById("controls").getBoundingClientRect().top;
        return Boolean(cell && cell.top >= 0 && cell.bottom <= bottom && cell.left >= 0);
    });

const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
let problems = [];
page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
page.on("pageerror", (error) => problems.push(String(error)));
page.on("dialog", (dialog) => problems.push("dialog") && dialog.dismiss());
page.on(
    "request",
    (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()),
);

for (const path of paths) {
    problems = [];
    await page.setViewportSize({ width: 1200, height: 800 });
    await page.emulateMedia({ colorScheme: "light" });
    await page.goto(pathToFileURL(path).href);
    const seen = {
        text: await page.innerText("body"),
        differs: await page.isVisible("#differs"),
        currentRules: await page.locator("#rules [aria-current]").count(),
        ran: await page.locator("#lines .ran").allInnerTexts(),
        differenceInView: await isDifferenceInView(page),
        drawn: await page.evaluate(() => [
            ...new Set([...document.querySelectorAll(".board *")].flatMap((e) => [...e.classList])),
        ]),
        missingPictures: await page.evaluate(
            () =>
                [...document.querySelectorAll(".board use")].filter(
                    (use) => !document.querySelector(use.getAttribute("href")),
                ).length,
        ),
        images: await page.locator("img").count(),
        light: await background(page),
        ...(await workControls(page)),
    };
    await page.emulateMedia({ colorScheme: "dark" });
    await page.waitForSelector("html[data-theme=dark]");
    seen.dark = await background(page);
    await page.setViewportSize({ width: 360, height: 740 });
    seen.phoneWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    console.log(JSON.stringify({ ...seen, problems }));
}
await browser.close();
