import { Code } from '@mantine/core';
import type { ReactNode } from 'react';

export function PairingCode({ code }: { code: string }): ReactNode {
  return (
    <Code dir="ltr" display="block" fz="lg" fw={600} p="md" ta="center" data-testid="pairing-code">
      {code}
    </Code>
  );
}
