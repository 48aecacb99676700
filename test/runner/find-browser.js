import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const { env } = process;
const onPath = (...names) => names.flatMap((name) => (env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)));
const inApplications = (...names) =>
  names.flatMap((name) =>
    ['/Applications', join(env.HOME ?? '', 'Applications')].map((dir) => join(dir, `${name}.app/Contents/MacOS`, name)),
  );
const inProgramFiles = (...paths) =>
  paths.flatMap((path) =>
    [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean).map((dir) => join(dir, path)),
  );

function find(name, variable, places, advice) {
  const given = env[variable];
  if (given && !existsSync(given)) throw new Error(`${variable} is set to ${given}, but there is no such file.`);
  const found = given || places.find((place) => existsSync(place));
  if (!found) throw new Error(`${name} was not found. ${advice}, or set ${variable} to its executable.`);
  return found;
}

export const findChromium = () =>
  find(
    'Chrome or Chromium',
    'CHROME_PATH',
    [
      ...onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
      '/opt/google/chrome/chrome',
      '/snap/bin/chromium',
      ...inApplications('Google Chrome', 'Chromium'),
      ...inProgramFiles('Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'),
    ],
    'Install Chrome from https://www.google.com/chrome/ (on Debian: apt-get install chromium)',
  );

export const findFirefox = () =>
  find(
    'Firefox',
    'FIREFOX_PATH',
    [
      ...onPath('firefox', 'firefox-esr'),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...inProgramFiles('Mozilla Firefox/firefox.exe'),
    ],
    'Install it (on Debian: apt-get install firefox-esr)',
  );

export const findWebKitDriver = () =>
  find(
    'WebKitWebDriver',
    'WEBKIT_DRIVER_PATH',
    onPath('WebKitWebDriver'),
    'Install it (on Debian: apt-get install webkit2gtk-driver)',
  );

export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
