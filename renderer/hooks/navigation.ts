import { createContext, use } from 'react';

export type ScreenName =
  | 'gate'
  | 'link'
  | 'people'
  | 'enroll'
  | 'verify'
  | 'revoke'
  | 'stations'
  | 'branches'
  | 'keys'
  | 'sensors'
  | 'operators'
  | 'policy'
  | 'backup'
  | 'audit'
  | 'lab';

export interface Route {
  screen: ScreenName;
  /** The ID of the person to start with. */
  person?: string;
}

export const NavigationContext = createContext<(route: Route) => void>(() => undefined);

export function useNavigate(): (route: Route) => void {
  return use(NavigationContext);
}
