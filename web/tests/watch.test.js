import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { link, press, serve, shows, talchul, withPage } from "./harness.js";

const url = await serve();

test("the route plays, scrubs, shows its fill times and is saved", () =>
  withPage(link(url, "boj-3055", "zh..g", "watch"), {}, async (page) => {
    await shows(page, "#caption", "start");
    await page.click("#run");
    await shows(page, "#caption", "3 right");
    await shows(page, "#run", "Play");
    await page.fill("#scrubber", "1");
    await shows(page, "#caption", "1 right");
    assert.equal(await page.locator("#board [href='#water']").count(), 2);
    await page.check("#times");
    assert.deepEqual(await page.locator(".times text").allTextContents(), ["0", "1", "2", "3"]);
    for (const [format, start] of Object.entries({ svg: "<svg x", gif: "GIF89a" })) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.click(`[data-save=${format}]`),
      ]);
      assert.equal(download.suggestedFilename(), `boj-3055.${format}`);
      assert.equal(readFileSync(await download.path(), "latin1").slice(0, 6), start);
    }
  }));

test("the HTML file that explain writes plays offline", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "talchul-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "escape.html");
  execFileSync(talchul, ["explain", "--lang", "en", "-o", file], { input: "1 5\n*S..D\n" });
  await withPage(pathToFileURL(file).href, { offline: true }, async (page) => {
    const water = page.locator(".shown [href='#water']");
    const hedgehog = () =>
      page.locator("[data-at]").evaluate((piece) => Number(/[\d.]+/.exec(piece.style.transform)));
    const start = await hedgehog();
    await page.click("#forward");
    await press(page, "R");
    await page.click("#back");
    assert.deepEqual([await water.count(), (await hedgehog()) - start], [2, 40]);
    await page.click("#play");
    await page.locator(".shown [href='#won']").waitFor();
    await shows(page, "#play", "Play");
    assert.deepEqual([await water.count(), (await hedgehog()) - start], [4, 120]);
  });
});
