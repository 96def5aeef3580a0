import { Button, EmptyState, Stack } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconHandFinger, IconPhoto, IconScanEye } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { modalityOf, type Site } from '../../shared/sites.ts';
import { call } from '../bridge.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useText } from '../hooks/text.ts';
import { LiveCapture } from '../live-capture/LiveCapture.tsx';
import classes from './capture.module.css';
import { discard } from './held-captures.ts';

async function captureFile(site: Site, file: File): Promise<HeldCapture> {
  const megabytes = LIMITS.imageMegabytes;
  if (file.size > megabytes * 2 ** 20)
    throw new VeilmarkError('image-file-too-large', { megabytes });
  return call('capture.fromFile', { site, bytes: new Uint8Array(await file.arrayBuffer()) });
}

interface Props {
  site: Site;
  person?: string;
  /** How many samples are still wanted. Files past that are left unread. */
  wanted?: number;
  /** Gets every capture, a poor one too. */
  onCapture: (capture: HeldCapture) => void | Promise<void>;
}

/** Where samples come from: a sensor if there is one, and image files picked or dropped. */
export function SampleSource({ site, person, wanted = 1, onCapture }: Props): ReactNode {
  const t = useText();
  const pick = useRef<() => void>(null);
  const gone = useRef(false);
  useEffect(() => () => void (gone.current = true), []);

  const read = useMutation({
    mutationKey: ['watched', 'capture.fromFile'],
    async mutationFn(files: File[]) {
      for (const file of files.slice(0, wanted)) {
        const capture = await captureFile(site, file);
        if (gone.current) return discard([capture]);
        await onCapture(capture);
      }
    },
  });

  const Icon = modalityOf(site) === 'iris' ? IconScanEye : IconHandFinger;
  const dropHere = (
    <EmptyState
      className={classes.empty}
      size="sm"
      icon={<Icon />}
      title={t('capture.drop', { count: wanted })}
      description={t('capture.formats')}
    />
  );
  return (
    <Dropzone
      unstyled
      className={classes.source}
      openRef={pick}
      activateOnClick={false}
      activateOnKeyboard={false}
      useFsAccessApi={false}
      multiple={wanted > 1}
      inputProps={{ hidden: true }}
      onDropAny={(files, refused) => {
        if (!read.isPending) read.mutate([...files, ...refused.map(({ file }) => file)]);
      }}
      onDrop={() => undefined}
    >
      <Stack gap="xs">
        <LiveCapture
          site={site}
          person={person}
          onCapture={(capture) => void onCapture(capture)}
          fallback={dropHere}
        />
        <Button
          variant="default"
          leftSection={<IconPhoto size={18} />}
          autoFocus
          data-autofocus
          onClick={() => pick.current?.()}
        >
          {t('capture.choose', { count: wanted })}
        </Button>
        <ErrorAlert error={read.error} />
      </Stack>
    </Dropzone>
  );
}
