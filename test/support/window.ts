import { deepStrictEqual } from 'node:assert';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright';
import { root } from '../../bin/launch.js';
import type { CallName, InputOf, OutputOf } from '../../shared/contract/index.ts';
import type { Preferences } from '../../shared/contract/shell.ts';
import { VeilmarkError } from '../../shared/errors.ts';

export const ADMINISTRATOR = { operator: 'amira', passphrase: 'plum lantern orbit velvet 41' };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

interface LaunchOptions {
  /** The folder of an earlier launch, to start on its registry again. */
  home?: string;
  registry?: string;
  args?: string[];
  env?: Record<string, string>;
}

/** How to start the built application so that everything it writes lands under `home`. */
export function windowCommand(home: string, registry: string, args: string[] = []) {
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: join(home, 'config') };
  Object.assign(env, { XDG_CACHE_HOME: join(home, 'cache'), TMPDIR: join(home, 'tmp') });
  delete env.ELECTRON_RUN_AS_NODE;
  mkdirSync(env.TMPDIR, { recursive: true });
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return { env, args: [...flags, ...args, root, '--registry', registry] };
}

/** The built application in its real window, at 1280×720. `await using` closes and removes it. */
export class TestWindow {
  app: ElectronApplication;
  page: Page;
  home: string;
  registry: string;
  /** What the page logged as an error or threw, content policy violations included. */
  pageErrors: string[] = [];

  static async launch(options: LaunchOptions = {}) {
    const window = new TestWindow();
    window.home = options.home ?? mkdtempSync(join(tmpdir(), 'veilmark-'));
    window.registry = options.registry ?? join(window.home, 'registry');
    const { env, args } = windowCommand(window.home, window.registry, options.args);
    window.app = await _electron.launch({
      executablePath: process.execPath,
      args,
      env: { ...env, ...options.env },
    });
    const page = (window.page = await window.app.firstWindow());
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => window.pageErrors.push(String(error.stack)));
    page.on('console', (line) => line.type() === 'error' && window.pageErrors.push(line.text()));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await window.app.evaluate(({ BrowserWindow }) => {
      const [frame] = BrowserWindow.getAllWindows();
      frame.setContentSize(1280, 720);
      // Tests share a display, whose own pointer would hover whichever window came to the top.
      frame.setIgnoreMouseEvents(true);
    });
    await page.getByRole('heading', { level: 1 }).waitFor();
    return window;
  }

  /** A new main desk, unlocked by `ADMINISTRATOR`. */
  static async desk(create: Partial<InputOf<'session.create'>> = {}, options?: LaunchOptions) {
    const window = await TestWindow.launch(options);
    await window.call('session.create', { ...ADMINISTRATOR, ...create });
    await window.refresh();
    return window;
  }

  /** A call over the real bridge, for setting a scene. The screen does not know: `refresh` it. */
  async call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
    const reply = await this.page.evaluate(
      ([name, input]) => globalThis.veilmark.call(name, input),
      [name, input],
    );
    if (reply.fault) throw new VeilmarkError(reply.fault.code, reply.fault.values);
    return reply.output;
  }

  async refresh() {
    await this.page.reload();
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  async lock() {
    await this.page.keyboard.press('Control+l');
    await this.button('Unlock').waitFor();
  }

  async unlock({ operator, passphrase } = ADMINISTRATOR) {
    await this.field('Operator').fill(operator);
    await this.field('Passphrase').fill(passphrase);
    await this.press('Unlock');
    await this.button('Unlock').waitFor({ state: 'detached' });
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  /** The names of the screens that the sidebar offers. */
  screens() {
    return this.page.locator('nav .mantine-NavLink-label').allInnerTexts();
  }

  /** Opens a screen from the sidebar. */
  async goTo(name: string) {
    const link = this.page.getByRole('navigation').getByRole('button', { name, exact: true });
    // A visit draws its screen afresh, so the old one must be gone before anything is typed.
    await this.page.evaluate(() => document.querySelector('h1')?.setAttribute('data-left', ''));
    await link.click();
    await this.page.locator('h1:not([data-left])').waitFor();
  }

  button(name: string | RegExp) {
    return this.#front().getByRole('button', { name, exact: true });
  }

  press(name: string | RegExp) {
    return this.button(name).click();
  }

  field(label: string) {
    return this.#front()
      .getByLabel(new RegExp(`^${RegExp.escape(label)}( \\*)?$`))
      .and(this.page.locator('input, textarea, select'));
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Every open, save and folder dialog from now on picks this path. */
  answerDialogs(path: string) {
    return this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, path);
  }

  /** Reloads the page, so set it before opening a screen. */
  async prefer(preferences: Partial<Preferences>) {
    await this.call('shell.setPreferences', { language: 'en', theme: 'light', ...preferences });
    await this.refresh();
  }

  /** What axe finds wrong with the screen as it stands. Expect it to equal `[]`. */
  async accessibilityFaults(): Promise<string[]> {
    await this.#settle();
    if (!(await this.page.evaluate(() => 'axe' in globalThis))) await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate(() =>
      globalThis.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
  }

  /** With `VEILMARK_SCREENSHOTS` set to a folder, it also leaves a picture of the screen there. */
  async expectAccessible() {
    const folder = process.env.VEILMARK_SCREENSHOTS;
    if (folder) await this.screenshot(join(folder, `${Date.now()}.png`));
    deepStrictEqual(await this.accessibilityFaults(), []);
  }

  async screenshot(path: string) {
    await this.#settle();
    await this.page.screenshot({ path });
  }

  /** Quits, and leaves the files. */
  close() {
    return this.app.close();
  }

  async [Symbol.asyncDispose]() {
    await this.close();
    rmSync(this.home, { recursive: true, force: true });
  }

  /** The open dialog if there is one, and otherwise the page without its sidebar. */
  #front() {
    return this.page.locator('[role=dialog], body:not(:has([role=dialog])) main');
  }

  async #settle() {
    await this.page.waitForFunction(
      () =>
        document.fonts.status === 'loaded' &&
        !document.querySelector('[aria-busy=true]') &&
        document.getAnimations().every((animation) => !(animation instanceof CSSTransition)),
    );
  }
}
