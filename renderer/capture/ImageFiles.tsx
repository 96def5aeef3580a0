import { Button, Stack } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconPhoto } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Site } from '../../shared/sites.ts';
import { call } from '../bridge.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useText } from '../hooks/text.ts';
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
  /** How many samples are still wanted. Files past that are left unread. */
  wanted: number;
  autoFocus: boolean;
  onCapture: (capture: HeldCapture) => void | Promise<void>;
  children: ReactNode;
}

/** Takes samples from files that are dropped on its children, or picked with its button. */
export function ImageFiles({ site, wanted, autoFocus, onCapture, children }: Props): ReactNode {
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
        {children}
        <Button
          variant="default"
          leftSection={<IconPhoto size={18} />}
          autoFocus={autoFocus}
          data-autofocus={autoFocus || undefined}
          onClick={() => pick.current?.()}
        >
          {t('capture.choose', { count: wanted })}
        </Button>
        <ErrorAlert error={read.error} />
      </Stack>
    </Dropzone>
  );
}
