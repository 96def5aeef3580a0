import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** An iris whose outer ring is broken up, as hashing breaks up its code. */
export function Logo({ size = 28 }: { size?: number }): ReactNode {
  return (
    <Group gap={size / 3} wrap="nowrap">
      <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
        <rect width="32" height="32" rx="8" fill="var(--mantine-color-teal-7)" />
        <g fill="none" stroke="white" strokeWidth="2.5">
          <circle cx="16" cy="16" r="9.5" strokeDasharray="11 2.5 3 2.5 6.5 2.5 2 2.5" />
          <circle cx="16" cy="16" r="2.75" fill="white" />
        </g>
      </svg>
      <Text span fw={700} fz={size * 0.62} lts="-0.02em">
        Veilmark
      </Text>
    </Group>
  );
}
