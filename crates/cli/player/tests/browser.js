// Starts the browser that PLAYER_BROWSER and PLAYER_BROWSER_PATH name, with a dark system theme
// and no way to the network.

import puppeteer from "puppeteer-core";

export const isFirefox = process.env.PLAYER_BROWSER === "firefox";

/** Only so that a failure ends: every wait is for a condition. */
export const PATIENCE_MS = 120_000;

const chromiumOptions = (downloads) => ({
  browser: "chrome",
  pipe: true,
  downloadBehavior: { policy: "allow", downloadPath: downloads },
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--blink-settings=preferredColorScheme=0",
    // It will not start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ],
});

const firefoxOptions = (downloads) => ({
  browser: "firefox",
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "browser.region.update.enabled": false,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": false,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
    "ui.systemUsesDarkTheme": 1,
  },
});

export function launch(downloads) {
  return puppeteer.launch({
    ...(isFirefox ? firefoxOptions : chromiumOptions)(downloads),
    executablePath: process.env.PLAYER_BROWSER_PATH,
    timeout: PATIENCE_MS,
  });
}
