import {
  Button,
  CloseButton,
  Group,
  Input,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Text,
  TextInput,
} from '@mantine/core';
import { IconFolder } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import {
  appliesTo,
  EXPERIMENT_NAMES,
  type ExperimentName,
  SCHEME_EXPERIMENTS,
  SCHEME_NAMES,
  SEVERAL_SAMPLE_EXPERIMENTS,
  SYNTHETIC_SUBJECTS,
} from '../../shared/lab/choices.ts';
import { MODALITIES, type Modality } from '../../shared/sites.ts';
import { Form } from '../components/Form.tsx';
import { useCall } from '../hooks/calls.ts';
import { chooseFolder } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';

interface Props {
  action: { error: unknown; isPending: boolean };
  onRun: (request: InputOf<'lab.run'>) => void;
}

/** What was picked, if it is still on offer. */
const among = <Option,>(options: readonly Option[], picked: unknown, otherwise: Option): Option =>
  options.find((option) => option === picked) ?? otherwise;

export function ExperimentForm({ action, onRun }: Props): ReactNode {
  const t = useText();
  const [modality, setModality] = useState<Modality>('iris');
  const [pickedExperiment, pickExperiment] = useState<string>();
  const [pickedScheme, pickScheme] = useState<string>();
  const [folder, setFolder] = useState<string>();

  const experiments = EXPERIMENT_NAMES.filter((name) => appliesTo(name, modality));
  const experiment = among<ExperimentName>(experiments, pickedExperiment, 'accuracy');
  const schemes = SCHEME_NAMES[modality];
  const scheme = SCHEME_EXPERIMENTS.includes(experiment)
    ? among<string>(schemes, pickedScheme, schemes[0])
    : undefined;
  const { data: usual = {} } = useCall('lab.parameters', scheme ? { modality, scheme } : null);

  function submit({ seed, subjects, samples = '1', ...typed }: Record<string, string>): void {
    const changed = Object.entries(typed)
      .map(([name, text]) => [name, Number(text)] as const)
      .filter(([name, value]) => value !== usual[name]);
    const images = folder ? { folder } : { subjects: Number(subjects) };
    onRun({
      experiment,
      modality,
      scheme,
      parameters: Object.fromEntries(changed),
      enrollSamples: Number(samples),
      seed,
      language: t.language,
      ...images,
    });
  }

  return (
    <Form submit={t('lab.run')} action={action} onSubmit={submit}>
      <SimpleGrid cols={3}>
        <NativeSelect
          label={t('lab.modality')}
          data={MODALITIES.map((value) => ({ value, label: t(`modality.${value}`) }))}
          value={modality}
          onChange={(event) => setModality(event.currentTarget.value as Modality)}
        />
        <NativeSelect
          label={t('lab.experiment')}
          description={t(`lab.about.${experiment}`)}
          data={experiments.map((value) => ({ value, label: t(`lab.experiment.${value}`) }))}
          value={experiment}
          onChange={(event) => pickExperiment(event.currentTarget.value)}
        />
        {scheme && (
          <NativeSelect
            label={t('lab.scheme')}
            data={schemes}
            value={scheme}
            onChange={(event) => pickScheme(event.currentTarget.value)}
          />
        )}
      </SimpleGrid>
      {Object.keys(usual).length > 0 && (
        <SimpleGrid key={scheme} cols={6} role="group" aria-label={t('lab.settings')}>
          {Object.entries(usual).map(([name, value]) => (
            <NumberInput
              key={name}
              name={name}
              label={t('lab.parameter', { name })}
              defaultValue={value}
              min={0}
              allowDecimal={false}
              hideControls
            />
          ))}
        </SimpleGrid>
      )}
      <SimpleGrid cols={3}>
        <FolderField folder={folder} onChange={setFolder} />
        {!folder && (
          <NumberInput
            name="subjects"
            label={t('lab.subjects')}
            defaultValue={SYNTHETIC_SUBJECTS.usual}
            min={SYNTHETIC_SUBJECTS.least}
            max={SYNTHETIC_SUBJECTS.most}
            allowDecimal={false}
            hideControls
          />
        )}
        <Group grow align="flex-start">
          <TextInput
            name="seed"
            label={t('lab.seed')}
            defaultValue="1"
            required
            withAsterisk={false}
          />
          {SEVERAL_SAMPLE_EXPERIMENTS.includes(experiment) && (
            <NativeSelect name="samples" label={t('lab.enroll-samples')} data={['1', '2', '3']} />
          )}
        </Group>
      </SimpleGrid>
    </Form>
  );
}

function FolderField({
  folder,
  onChange,
}: {
  folder?: string;
  onChange: (folder?: string) => void;
}): ReactNode {
  const t = useText();
  return (
    <Input.Wrapper label={t('lab.images')} labelElement="div" description={t('lab.folder-help')}>
      <Group gap="xs" wrap="nowrap" mb={5}>
        <Button
          variant="default"
          flex="none"
          leftSection={<IconFolder size={18} />}
          onClick={() => chooseFolder(onChange)}
        >
          {t('lab.choose-folder')}
        </Button>
        {folder && (
          <>
            <Text size="sm" truncate="start" title={folder}>
              <bdi>{folder}</bdi>
            </Text>
            <CloseButton aria-label={t('lab.use-synthetic')} onClick={() => onChange(undefined)} />
          </>
        )}
      </Group>
    </Input.Wrapper>
  );
}
