import { Group, Paper, type PaperProps, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: ReactNode;
  description?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ order, title, description, actions }: Props & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" wrap="nowrap">
      <div>
        <Title order={order}>{title}</Title>
        {description && (
          <Text component="div" size="sm" c="dimmed" mt={2} maw={840}>
            {description}
          </Text>
        )}
      </div>
      {actions && (
        <Group gap="xs" wrap="nowrap" flex="none">
          {actions}
        </Group>
      )}
    </Group>
  );
}

/** The layout of every desk screen. */
export function Page({ children, ...heading }: Props): ReactNode {
  return (
    <Stack maw={1280} mx="auto">
      <Heading order={1} {...heading} />
      {children}
    </Stack>
  );
}

/** A card on a page. */
export function Section({
  title,
  description,
  actions,
  children,
  ...paper
}: Partial<Props> & PaperProps): ReactNode {
  return (
    <Paper component="section" withBorder p="lg" {...paper}>
      <Stack>
        {title && <Heading order={2} {...{ title, description, actions }} />}
        {children}
      </Stack>
    </Paper>
  );
}
