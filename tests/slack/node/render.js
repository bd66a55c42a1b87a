// Turns a JSON list of {name, colour, blocks} on standard input into a page that looks like a Slack thread.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { createElement } = require("react");
const { renderToStaticMarkup } = require("react-dom/server");
const { Message } = require("slack-blocks-to-jsx");

// Slack formats verbatim text and this renderer does not, so the key is left out.
const thread = JSON.parse(readFileSync(0, "utf8"), (key, value) => (key === "verbatim" ? undefined : value));
const avatar = ({ name, colour }) =>
  "data:image/svg+xml," +
  encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><rect width="36" height="36" rx="6" fill="${colour}"/>` +
      `<text x="18" y="25" text-anchor="middle" font-family="Lato" font-size="20" fill="white">${name[0]}</text></svg>`,
  );
const draw = (message) =>
  renderToStaticMarkup(createElement(Message, { ...message, logo: avatar(message), time: new Date(2027, 0, 1, 2, 14) }));

console.log(`<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src data: 'unsafe-inline'">
<style>${readFileSync(new URL("node_modules/slack-blocks-to-jsx/dist/style.css", import.meta.url), "utf8")}
body { margin: 16px }
body :not(pre, code, pre *, code *) { font-family: Lato, sans-serif !important }
pre, pre * { word-break: normal !important }</style>
${thread.map(draw).join("<br>").replace(/<(\w+)[^>]*>APP<\/\1>/i, "")}`);
