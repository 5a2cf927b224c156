// How the language is chosen and fetched, that long words fit, and a browser's own translation.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, expect, GLIDER, square, test } from "./support.js";

const LEARN = { en: "Learn", es: "Aprender", pl: "Nauka", "zh-Hans": "学习" };

async function speaks(page, tag) {
  await expect(page.getByRole("link", { name: LEARN[tag], exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
}

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the page is in Spanish, and no other language is fetched", async ({ page, site }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/language-.*ftl/) ?? [])));
    await page.goto(site);
    await speaks(page, "es");
    expect(fetched).toEqual(["language-es.ftl"]);
  });

  test("the menu's choice is kept, and a link's language holds for its tab only", async ({ page, context, site }) => {
    await page.goto(`${site}#/learn`);
    await page.getByLabel("Idioma").selectOption("pl");
    await speaks(page, "pl");
    await page.goto(`${site}#/tictactoe?lang=zh`);
    await speaks(page, "zh-Hans");
    await page.getByRole("link", { name: LEARN["zh-Hans"], exact: true }).click();
    await page.reload();
    await speaks(page, "zh-Hans");
    const other = await context.newPage();
    await other.goto(site);
    await speaks(other, "pl");
  });

  test("the page is in English if the language was never fetched, and in Spanish once it was", async ({
    page,
    site,
  }) => {
    const cut = () => page.route("**/language-*", (route) => route.abort());
    await cut();
    await page.goto(site);
    await speaks(page, "en");
    await page.unrouteAll();
    await page.reload();
    await speaks(page, "es");
    await cut();
    await page.reload();
    await speaks(page, "es");
  });

  test("a copy of the language from another release is used only offline", async ({ page, site }) => {
    await page.addInitScript(() => localStorage.setItem("gridplay-words-es", "tab-learn = Antiguo"));
    await page.goto(site);
    await speaks(page, "es");
    await page.route("**/language-*", (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("link", { name: "Antiguo" })).toBeVisible();
  });

  test("a language that cannot be fetched is refused, and the page keeps its own", async ({ page, site }) => {
    await page.goto(`${site}#/learn`);
    await page.route("**/language-pl*", (route) => route.abort());
    await page.getByLabel("Idioma").selectOption("pl");
    await expect(page.getByText("No se pudo descargar ese idioma")).toBeVisible();
    await page.reload();
    await speaks(page, "es");
  });

  test("a link for a class has the language only if the teacher chose it", async ({ context, site }) => {
    for (const [asked, ending] of [
      ["", /challenge=[\w.-]+$/],
      ["&lang=es", /challenge=[\w.-]+&lang=es$/],
    ]) {
      const page = await context.newPage();
      await page.goto(`${site}#/learn?make${asked}`);
      await button(page, "Enlace y código QR").click();
      await expect(page.getByRole("textbox", { name: "Enlace", exact: true })).toHaveValue(ending);
    }
  });

  test("the single file has the language", async ({ page }) => {
    await page.goto(pathToFileURL("dist/gridplay.html").href);
    await speaks(page, "es");
  });

  test("figures follow their page, not the browser", async ({ page, site, blog }) => {
    const figures = `<gridplay-life>${GLIDER}</gridplay-life><gridplay-tictactoe></gridplay-tictactoe>`;
    const head = `<!DOCTYPE html><html lang="pl-PL"><meta charset="utf-8"><link rel="icon" href="data:,">`;
    await page.goto(blog.file("post.html", `${head}<script src="${site}gridplay.js" defer></script>${figures}`));
    await expect(button(page.locator("gridplay-life"), "Start")).toBeVisible();
    await expect(page.getByRole("button", { name: /wiersz 1, kolumna 1/i })).toBeVisible();
    for (const figure of ["gridplay-life", "gridplay-tictactoe"]) {
      await expect(page.locator(figure).getByRole("link")).toHaveAttribute("href", /&lang=pl$/);
    }
  });
});

test("a drawing survives a change of language", async ({ page, life }) => {
  await life.startOwn();
  await life.press("Draw");
  await life.canvas.click();
  await life.shows({ population: 1 });
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByLabel("Language").selectOption("es");
  await page.getByRole("link", { name: "Vida" }).click();
  await expect(page.locator(".readout dd").last()).toHaveText("1");
});

function sourceOf(tag) {
  return readdirSync(`languages/${tag}`)
    .map((name) => readFileSync(`languages/${tag}/${name}`, "utf8"))
    .join("\n");
}

/** The English messages, with each word made a third longer and of letters that English lacks. */
function pseudoLanguage() {
  const syntaxOrWord = /^#.*|^[\w-]+ =|^ *\*?\[[^\]]*\]|\{[^}\n]*|([A-Za-z]+)/gm;
  const accent = (letter) => "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýž"[letter.toLowerCase().charCodeAt(0) - 97];
  const accented = (word) => [...word.padEnd(Math.ceil(word.length * 1.3), "n")].map(accent).join("");
  return sourceOf("en").replace(syntaxOrWord, (all, word) => (word ? accented(word) : all));
}

/** Runs in the page. Gives the English words in sight, and the text that sticks out of the window, is cut off or breaks within a word. */
function faultsInSight() {
  // The catalogue's names are English, and so are the names of keys, formats and rules.
  const names = "h1, select, kbd, textarea, .cards, .facts dd, .news, .parts";
  const terms = /RLE|PNG|GIF|CSV|XOR|Catagolue|Golly|Ctrl|B3\/S23|C1/g;
  const shown = [...document.querySelectorAll("body *")].filter((it) => it.checkVisibility() && !it.closest(names));
  const texts = shown.flatMap((it) => [it.ariaLabel, ...[...it.childNodes].map((child) => child.nodeValue)]);
  const sticksOut = ({ left, right }) => left < -1 || right > window.innerWidth + 1;
  const isCut = (it) => {
    const [contents, style] = [new Range(), getComputedStyle(it)];
    contents.selectNodeContents(it);
    const padding = style.textOverflow === "ellipsis" ? 2 * Number.parseFloat(style.paddingLeft) : 0;
    const room = it.getBoundingClientRect().width - padding;
    return room > 1 && contents.getBoundingClientRect().width > room + 0.1;
  };
  // Chinese may break anywhere, so only words of Latin letters count.
  const isBroken = (node) =>
    [...(node.nodeValue ?? "").matchAll(/\p{Script=Latin}{2,20}/gu)].some(({ index, 0: word }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map((it) => it.top)).size > 1;
    });
  const worded = shown.filter(
    (it) => it.matches("a, button:not(.toolbar *), p, h2, label, button > span, .twig > b") && it.textContent.trim(),
  );
  const describe = (it) => it.outerHTML.slice(0, 160);
  return {
    english: texts.filter((text) => /[A-Za-z]{3}/.test(text?.replace(terms, "") ?? "")),
    outside: worded.filter((it) => sticksOut(it.getBoundingClientRect())).map(describe),
    broken: shown
      .filter((it) => it.getBoundingClientRect().width > 1 && [...it.childNodes].some(isBroken))
      .map(describe),
    cut: worded.filter(isCut).map(describe),
  };
}

const BLINKER = "life?rle=3o!";
const MORE = "life-patterns-and-more";
/** Each screen's address, the messages of the buttons that lead on from there, and a part that then shows. */
const SCREENS = [
  [BLINKER, [], ".readout"],
  [BLINKER, [MORE], ".panel .cards"],
  [BLINKER, [MORE, "panel-edit"], ".panel"],
  [BLINKER, [MORE, "panel-explore", "panel-identify"], ".facts"],
  [BLINKER, [MORE, "panel-rules"], ".rule"],
  [BLINKER, [MORE, "panel-settings"], ".panel"],
  [BLINKER, [MORE, "life-search-soups", "life-my-album"], ".finds"],
  [BLINKER, ["life-share"], ".panel"],
  ["learn", [], ".who"],
  ["learn?step=stop", ["learn-skip-name"], ".slate"],
  ["learn?step=beehive", ["learn-skip-name"], ".slate"],
  ["learn?step=pass-up", ["learn-skip-name"], ".sketch"],
  ["learn?step=stop&worksheet", [], ".diagram"],
  // This day's puzzle is large, so it has a fourth button, for zooming.
  ["learn?puzzle=2027-01-01", ["learn-skip-name"], ".slate"],
  ["learn?make", [], ".slate"],
  ["learn?class", [], ".class"],
  ["learn?challenge=c1.cut", [], ".sheet"],
  ["tictactoe", [], ".play"],
  ["tictactoe?tree", ["tree-step"], ".thought"],
];

/** Visits every screen in a tab of its own, and gives its faults of these kinds. */
async function faultsOfScreens(context, site, tag, source, kinds) {
  const words = (id) => new RegExp(`^${id} = (.*)`, "m").exec(source)[1];
  const faults = [];
  for (const [route, presses, part] of SCREENS) {
    const page = await context.newPage();
    await page.goto(`${site}#/${route}${route.includes("?") ? "&" : "?"}lang=${tag}`);
    for (const id of presses)
      await page
        .getByRole("button", { name: words(id), exact: true })
        .last()
        .click();
    await expect(page.locator(part).first()).toBeVisible();
    const found = await page.evaluate(faultsInSight);
    faults.push(
      ...kinds.flatMap((kind) => found[kind].map((it) => `${route} ${presses.at(-1) ?? ""}: ${kind}: ${it}`)),
    );
    await page.close();
  }
  return faults;
}
for (const width of [320, 390, 1280])
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 568 }, locale: "es" });
    test.slow();

    test("a language with long words shows no English, and nothing sticks out", async ({ context, site }) => {
      await context.route(/language-es/, (request) => request.fulfill({ body: pseudoLanguage() }));
      expect(await faultsOfScreens(context, site, "es", pseudoLanguage(), ["english", "outside"])).toEqual([]);
    });

    for (const tag of readdirSync("languages")) {
      test(`in ${tag}, no words stick out, are cut off or break`, async ({ context, site }) => {
        expect(await faultsOfScreens(context, site, tag, sourceOf(tag), ["outside", "cut", "broken"])).toEqual([]);
      });
    }
  });

/** Runs in the page. As Chrome does, it puts a `<font>` in place of every text node, now and later. */
function translate() {
  const replaceAll = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((it) => it.data.trim() && !it.parentElement.closest("font, script, select"))) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
    requestAnimationFrame(replaceAll);
  };
  replaceAll();
}

test("under a browser's translation, a lesson goes on and its words change", async ({ page, site }) => {
  await page.goto(`${site}#/learn`);
  await page.evaluate(translate);
  await button(page, "Go on without a name").click();
  const feedback = page.locator(".feedback");
  await square(page, 1, 1).click();
  await expect(feedback.locator("font")).toHaveText(/too far away/);
  for (const place of [
    [2, 2],
    [2, 3],
    [4, 4],
  ]) {
    await square(page, ...place).click();
  }
  await expect(feedback.locator("font")).toHaveText(/^Yes!/);
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.getByRole("heading", { name: /^Lesson 2 of 9 A lonely cell$/ })).toBeVisible();
  await button(page, "It lives").click();
  await expect(feedback.locator("font")).toHaveText(/^Not quite/);
  await button(page, "It dies").click();
  await expect(feedback.locator("font")).toHaveText(/^Yes!/);
  await expect(feedback).not.toContainText("Not quite");
});
