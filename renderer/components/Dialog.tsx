import { Modal, type ModalProps } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';

/** Open for as long as it is drawn, so its state starts afresh each time. */
export function Dialog(props: Omit<ModalProps, 'opened'>): ReactNode {
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(
    () => () => {
      if (document.activeElement === document.body) opener?.focus();
    },
    [opener],
  );
  return <Modal opened closeOnClickOutside={false} {...props} />;
}
