import { Group, QRCode, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PersonSummary } from '../../shared/people.ts';
import { Logo } from '../frame/Logo.tsx';
import { useText } from '../hooks/text.ts';

/** The size of a bank card (ISO/IEC 7810 ID-1), black on white in either theme. */
export function Card({ person, secret }: { person: PersonSummary; secret: string }): ReactNode {
  const t = useText();
  return (
    <Group
      w="85.6mm"
      h="54mm"
      p="4mm"
      gap="2mm"
      wrap="nowrap"
      bg="white"
      c="black"
      bd="1px solid gray.5"
      bdrs="3mm"
    >
      <Stack flex={1} miw={0} h="100%" justify="space-between">
        <Logo size={22} />
        <div>
          <Text size="sm" fw={650} lineClamp={3}>
            <bdi>{person.name}</bdi>
          </Text>
          <Text size="xs">
            <bdi>{person.id}</bdi>
          </Text>
        </div>
      </Stack>
      <QRCode value={secret} size="40mm" color="#000" aria-label={t('card.code')} />
    </Group>
  );
}
