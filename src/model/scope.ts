/** Whose thread this is. Compared by value. */
export interface Scope {
  readonly environment: string;
  readonly account: string;
  /** The provider, team and installation, by real ids. */
  readonly source: string;
  readonly thread: string;
}

/** Equal for equal scopes, and empty for none. Part of stored formats. */
export const scopeKey = (scope: Scope | null | undefined): string =>
  scope ? JSON.stringify([scope.environment, scope.account, scope.source, scope.thread]) : '';
