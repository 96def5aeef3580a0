import type { ReactNode } from 'react';
import type { Route } from '../hooks/navigation.ts';
import { PeopleList } from './PeopleList.tsx';
import { PersonScreen } from './PersonScreen.tsx';

export function PeopleScreen({ person }: Pick<Route, 'person'>): ReactNode {
  return person ? <PersonScreen id={person} /> : <PeopleList />;
}
