export type DefaultFold = 'auto' | 'open' | 'closed';

export interface FoldInputs {
  readonly canCollapse: boolean;
  readonly forceExpanded?: boolean;
  /** True if the reader collapsed it, false if they opened it. */
  readonly userOverride?: boolean;
  readonly defaultFold?: DefaultFold;
}

export function isCollapsed({ canCollapse, forceExpanded, userOverride, defaultFold = 'auto' }: FoldInputs): boolean {
  const byDefault = defaultFold === 'closed' || (defaultFold !== 'open' && canCollapse);
  return !forceExpanded && (userOverride ?? byDefault);
}
