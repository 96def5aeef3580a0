import { notifications } from '@mantine/notifications';
import { IconCheck } from '@tabler/icons-react';

/** A passing word that an action worked, where the screen would not otherwise show it. */
export function notifyDone(message: string): void {
  notifications.show({ message, icon: <IconCheck size={18} />, color: 'green' });
}
