import assert from "node:assert/strict";
import { test } from "node:test";
import { centre, holds, link, press, serve, shows, withPage } from "./harness.js";

const url = await serve();
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

async function paste(page, text) {
  await page.click("#open-text");
  await page.fill("#text", text);
  await page.click("#text-dialog [type=submit]");
}

test("the answer follows each stroke, and a stroke is undone whole", () =>
  withPage(link(url, "boj-3055", "h...g-.....-....."), {}, async (page) => {
    await shows(page, "#answer", "4");
    await page.mouse.move(...(await centre(page, 0, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await centre(page, 1, 2)));
    await shows(page, "#answer", "8");
    await page.mouse.move(...(await centre(page, 2, 2)));
    await page.mouse.up();
    await shows(page, "#answer", "KAKTUS");
    await shows(page, "#story", /walled off/);
    await page.click("#undo");
    await shows(page, "#answer", "4");
    await page.click("#redo");
    await holds(page, "h.x.g-..x..-..x..");
  }));

test("a board is drawn by keyboard alone", () =>
  withPage(link(url, "boj-3055", "h...g-....."), {}, async (page) => {
    await shows(page, "#answer", "4");
    await press(page, "3", "R", "R", "R", "R", "D", "Space");
    await holds(page, "h...g-...z.");
    await shows(page, "#story", /cuts every way/);
    await press(page, "5", "U", "Enter");
    await holds(page, "...hg-...z.");
    await shows(page, "#answer", "1");
    await press(page, "Control+z", "Control+z");
    await holds(page, "h...g-.....");
  }));

test("an invalid board gets a note and is kept", () =>
  withPage(link(url, "boj-3055", "h.g"), {}, async (page) => {
    await shows(page, "#answer", "2");
    await page.mouse.click(...(await centre(page, 0, 2)));
    await shows(page, "#note", /no den/);
    await page.reload();
    await shows(page, "#note", /no den/);
    await holds(page, "h.x");
  }));

test("the address follows a change at once, and a flood of changes in the end", () =>
  withPage(link(url, "boj-3055", "h.g"), {}, async (page) => {
    await shows(page, "#answer", "2");
    await page.mouse.click(...(await centre(page, 0, 1)));
    const addresses = await page.evaluate(() =>
      Array.from({ length: 501 }, (_, index) => {
        document.querySelector(index % 2 ? "#redo" : "#undo").click();
        return new URLSearchParams(location.hash.slice(1)).get("board");
      }),
    );
    assert.deepEqual(addresses.slice(0, 3), ["h.g", "hxg", "h.g"]);
    assert.equal(new Set(addresses.slice(100)).size, 1);
    await holds(page, "h.g");
    await page.click("#redo");
    await holds(page, "hxg");
  }));

test("resizing moves a border and a corner goal along", async () => {
  for (const [problem, before, after] of [
    ["boj-13460", "xxxxx-xhgzx-xxxxx", "xxxxx-xhgzx-x...x-xxxxx"],
    ["leetcode-2258", "hz-.g", "hz-..-..-.g"],
  ]) {
    await withPage(link(url, problem, before), {}, async (page) => {
      await page.fill("#rows", "4");
      await press(page, "Enter");
      await holds(page, after);
    });
  }
});

test("a pasted board chooses its problem, and is copied back in the judge's format", () =>
  withPage(url, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await paste(page, "```\n3 5\n# # # # #\n# r o b #\n# # # # #\n```");
    await shows(page, "#story", /red marble drops in 1 tilt/);
    assert.equal(await page.inputValue("#problem"), "boj-13460");
    await page.click("#copy");
    await shows(page, "#notice", /copied/);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "3 5\n#####\n#ROB#\n#####\n");
  }));

test("a broken board is placed and not thrown away, and text stays text", () =>
  withPage(link(url, "boj-3055", "h.g"), {}, async (page) => {
    await paste(page, "2 3\nS.D\n..\n");
    await shows(page, "#text-error", /Line 3.*too short/);
    await press(page, "Escape");
    await holds(page, "h.g");
    await page.click("#open-text");
    assert.equal(await page.inputValue("#text"), "2 3\nS.D\n..\n");
    await page.fill("#text", "<img src=x onerror=a()>\n1 2\nSD\n");
    await page.click("#text-dialog [type=submit]");
    await shows(page, "#notice", /<img src=x/);
    assert.equal(await page.locator("img").count(), 0);
    await paste(page, `1 200\nS${".".repeat(198)}D`);
    await shows(page, "#text-error", /at most 128 x 128/);
    await page.fill("#text", "#".repeat(300_000));
    await page.click("#text-dialog [type=submit]");
    await shows(page, "#text-error", /too much text/);
  }));

test("a shared link opens the same board, and survives a reload", async () => {
  let shared = "";
  await withPage(url, {}, async (page) => {
    await page.selectOption("#problem", "ioi-mecho");
    await shows(page, "#story", /bear/);
    await page.fill("#speed", "9");
    await press(page, "Enter");
    await shows(page, "#answer", "4");
    await page.waitForURL(/speed=9/);
    shared = page.url();
  });
  await withPage(shared, {}, async (page) => {
    await shows(page, "#answer", "4");
    await page.reload();
    await shows(page, "#story", /at 9 a minute/);
    await shows(page, "#answer", "4");
  });
});

test("a damaged link says so", () =>
  withPage(link(url, "boj-3055", "h.g-<b>"), {}, (page) => shows(page, "#notice", /damaged/)));

test("a file opens with all its boards", async () =>
  withPage(await serve(["-", "--problem", "7793"], "2\n2 2\nSD\n..\n2 2\nSX\nXD\n"), {}, async (page) => {
    await shows(page, "#answer", "#1 1");
    await shows(page, "#notice", /2 boards/);
    await page.click("#open-gallery");
    await page.getByRole("button", { name: "2", exact: true }).click();
    await shows(page, "#story", /walled off/);
  }));

test("the page is in Korean, fits a phone, and takes taps", async () =>
  withPage(link(await serve(["--lang", "ko"]), "boj-3055", "h.g"), PHONE, async (page) => {
    await shows(page, "#story", /고슴도치/);
    await page.touchscreen.tap(...(await centre(page, 0, 1)));
    await shows(page, "#answer", "KAKTUS");
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    for (const mode of ["그리기", "직접 풀기", "풀이 보기"]) {
      await page.getByRole("button", { name: mode }).tap();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
  }));
