// One process runs every test, so that they share a server and a browser.
import "./play.test.js";
import "./outcomes.test.js";
import "./moves.test.js";
import "./connection.test.js";
import "./replay.test.js";
import "./access.test.js";
import "./clock.test.js";
import "./recovery.test.js";
import "./scenarios.test.js";
import "./finding.test.js";
import "./account.test.js";
import "./modern.test.js";
import "./screen.test.js";
import "./axe.test.js";
import "./browsers.test.js";
import "./explorer.test.js";
import "./snippets.test.js";
