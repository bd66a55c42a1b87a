// Runs emulate's Slack on the port given, and has it send its events to the URL given.
import { createEmulator } from "emulate";
// Subscribing to events has no public setting, hence this file, whose name is particular to the pinned version.
import { slackPlugin } from "./node_modules/emulate/dist/dist-6ZQHD4DN.js";

const [port, eventsUrl] = process.argv.slice(2);
const { register } = slackPlugin;
slackPlugin.register = function (app, store, webhooks, ...others) {
  webhooks.register({ owner: "slack", active: true, events: ["*"], url: eventsUrl });
  return register(app, store, webhooks, ...others);
};

const identity = { bot_id: "BBOT" };
const slack = {
  strict_scopes: true,
  users: [{ name: "ann" }],
  oauth_apps: [{ ...identity, bot_user_id: "UBOT", name: "hpcmedic", client_id: "1.1", client_secret: "-", redirect_uris: [] }],
  tokens: [
    { token: "xoxp-ann", user: "ann" },
    { ...identity, token: "xoxb-bot", type: "bot", user_id: "UBOT", scopes: process.env.SCOPES.split(",") },
  ],
};
await createEmulator({ service: "slack", port: Number(port), baseUrl: `http://127.0.0.1:${port}`, seed: { slack } });
