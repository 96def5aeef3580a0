import { VeilmarkError } from '../../shared/errors.ts';

/** The paths that the operator picked in a dialog, which are the only ones the page may name. */
export class PathGrants {
  readonly #granted = new Set<unknown>();

  /** Takes a dialog's answer, which is empty if it was dismissed. */
  grant(path: string | undefined): string | null {
    if (!path) return null;
    this.#granted.add(path);
    return path;
  }

  check(input: unknown): void {
    const { file, folder } = Object(input) as Record<string, unknown>;
    if ([file, folder].some((path) => path !== undefined && !this.#granted.has(path))) {
      throw new VeilmarkError('path-not-granted');
    }
  }

  clear(): void {
    this.#granted.clear();
  }
}
