import { Stack } from '@mantine/core';
import {
  IconDatabaseImport,
  IconDatabasePlus,
  IconDoorEnter,
  IconFlask,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { RestoreSetup } from '../backup/RestoreSetup.tsx';
import { Choice } from '../components/Choice.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { StationSetup } from '../station/StationSetup.tsx';
import { CreateRegistry } from './CreateRegistry.tsx';
import { WelcomeLayout } from './WelcomeLayout.tsx';

const SETUPS = { create: CreateRegistry, station: StationSetup, restore: RestoreSetup };
export type SetupChoice = keyof typeof SETUPS;

interface Props {
  choice: SetupChoice | null;
  onChoose: (choice: SetupChoice | null) => void;
}

export function FirstRun({ choice, onChoose }: Props): ReactNode {
  const t = useText();
  const demo = useAction('session.tryDemo');
  if (choice) {
    const Setup = SETUPS[choice];
    return <Setup onDone={() => onChoose(null)} />;
  }

  const choices = [
    ['create', IconDatabasePlus],
    ['demo', IconFlask],
    ['station', IconDoorEnter],
    ['restore', IconDatabaseImport],
  ] as const;
  return (
    <WelcomeLayout title={t('welcome.title')} description={t('welcome.description')} width={620}>
      <Stack gap="xs">
        {choices.map(([name, icon]) => (
          <Choice
            key={name}
            icon={icon}
            title={t(`welcome.${name}`)}
            description={t(`welcome.${name}-hint`)}
            disabled={demo.isPending}
            onClick={() => (name === 'demo' ? demo.mutate({}) : onChoose(name))}
          />
        ))}
      </Stack>
      <ErrorAlert error={demo.error} />
    </WelcomeLayout>
  );
}
