// Link previews need the picture's absolute address, which only GRIDPLAY_SITE_URL can give.
import { readFileSync, writeFileSync } from "node:fs";

const site = process.env.GRIDPLAY_SITE_URL;
if (site) {
  const picture = new URL("preview.png", site.replace(/\/?$/, "/"));
  const html = readFileSync("dist/index.html", "utf8");
  const relative = /content="?preview\.png"?/;
  if (!relative.test(html)) throw new Error("dist/index.html does not name preview.png");
  writeFileSync(
    "dist/index.html",
    html.replace(relative, () => `content="${picture}"`),
  );
}
