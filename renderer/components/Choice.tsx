import { Text, ThemeIcon, UnstyledButton } from '@mantine/core';
import { type Icon, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './choice.module.css';

interface Props {
  icon: Icon;
  title: string;
  description: string;
  color?: string;
  disabled?: boolean;
  onClick: () => void;
}

/** One of a few ways to go on, each with a sentence on what it means. */
export function Choice({ icon: Icon, title, description, color, ...button }: Props): ReactNode {
  return (
    <UnstyledButton className={classes.choice} {...button}>
      <ThemeIcon variant="light" color={color} size={42}>
        <Icon size={22} />
      </ThemeIcon>
      <span className={classes.words}>
        <Text span fw={600}>
          {title}
        </Text>
        <Text span size="sm" c="dimmed">
          {description}
        </Text>
      </span>
      <IconChevronRight size={18} />
    </UnstyledButton>
  );
}
