/** What in-page.js gives the page. */
declare const bench: import("./in-page.js").Bench;
