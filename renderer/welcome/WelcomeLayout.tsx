import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../frame/Logo.tsx';
import { PreferencesMenu } from '../frame/PreferencesMenu.tsx';

interface Props {
  title: string;
  description?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** The layout of every screen that comes before the desk. */
export function WelcomeLayout({ title, description, width = 460, children }: Props): ReactNode {
  return (
    <Stack component="main" flex={1} p="lg" style={{ overflowY: 'auto' }}>
      <Stack w={width} maw="100%" m="auto" gap="sm">
        <Group justify="space-between">
          <Logo size={32} />
          <PreferencesMenu />
        </Group>
        <Paper withBorder shadow="xs" p="xl" radius="lg">
          <Stack>
            <div>
              <Title order={1}>{title}</Title>
              {description && (
                <Text size="sm" c="dimmed" mt={4}>
                  {description}
                </Text>
              )}
            </div>
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Stack>
  );
}
