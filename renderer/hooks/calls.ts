import {
  keepPreviousData,
  skipToken,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Call } from '../../shared/contract/call.ts';
import {
  type AppEvent,
  type CallName,
  CONTRACT,
  type InputOf,
  type OutputOf,
} from '../../shared/contract/index.ts';
import { call, listen } from '../bridge.ts';

interface CallOptions {
  /** Shows the last answer while a changed input is being answered, as when searching. */
  keepPrevious?: boolean;
  refetchInterval?: number;
}

/** Reads, and reads again after every action that may have changed something. Null skips it. */
export function useCall<Name extends CallName>(
  name: Name,
  input: InputOf<Name> | null,
  { keepPrevious, refetchInterval }: CallOptions = {},
): UseQueryResult<OutputOf<Name>> {
  return useQuery<OutputOf<Name>>({
    queryKey: [name, input],
    queryFn: input === null ? skipToken : () => call(name, input),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval,
  });
}

export type Action<Name extends CallName> = UseMutationResult<OutputOf<Name>, Error, InputOf<Name>>;

interface ActionOptions<Name extends CallName> {
  onSuccess?: (output: OutputOf<Name>, input: InputOf<Name>) => void;
  /** Leaves out the progress panel, for work that shows its own. */
  quiet?: boolean;
}

/** Acts. Past a second, the frame shows its progress and offers to cancel. */
export function useAction<Name extends CallName>(
  name: Name,
  { onSuccess, quiet = false }: ActionOptions<Name> = {},
): Action<Name> {
  const client = useQueryClient();
  const { concurrent: writesNothing }: Call = CONTRACT[name];
  return useMutation({
    mutationKey: [quiet ? 'quiet' : 'watched', name],
    mutationFn: (input: InputOf<Name>) => call(name, input),
    onSuccess: (output, input) => onSuccess?.(output, input),
    onSettled() {
      if (!writesNothing) void client.invalidateQueries();
    },
  });
}

export function useAppEvent<Type extends AppEvent['type']>(
  type: Type,
  handler: (event: Extract<AppEvent, { type: Type }>) => void,
): void {
  const handle = useEffectEvent((event: AppEvent) => {
    if (event.type === type) handler(event as Extract<AppEvent, { type: Type }>);
  });
  useEffect(() => listen((event) => handle(event)), []);
}
