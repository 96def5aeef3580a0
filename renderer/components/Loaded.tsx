import { Center, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorAlert } from './ErrorAlert.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Draws a call's answer once there is one, and its error if it fails. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  if (query.isError) return <ErrorAlert error={query.error} />;
  if (query.isSuccess) return children(query.data);
  return (
    <Center p="xl" aria-busy>
      <Loader size="sm" />
    </Center>
  );
}
