import './frame/content-policy.ts';
import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-arabic';
import '@mantine/core/styles.layer.css';
import '@mantine/dropzone/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './frame/global.css';
import { createRoot } from 'react-dom/client';
import { call } from './bridge.ts';
import { App } from './frame/App.tsx';
import { Providers } from './frame/Providers.tsx';

createRoot(document.getElementById('root')!).render(
  <Providers saved={await call('shell.preferences', {})}>
    <App />
  </Providers>,
);
