import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '../components/Loaded.tsx';
import { Page } from '../components/Page.tsx';
import { useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { PolicyForm } from './PolicyForm.tsx';
import { WordingForm } from './WordingForm.tsx';

export function PolicyScreen(): ReactNode {
  const t = useText();
  const policy = useCall('policy.get', {});
  const wording = useCall('consent.wording', {});
  return (
    <Page title={t('nav.policy')} description={t('setting.description')}>
      <Tabs defaultValue="rules">
        <Tabs.List mb="md">
          <Tabs.Tab value="rules">{t('setting.rules')}</Tabs.Tab>
          <Tabs.Tab value="wording">{t('wording.title')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="rules">
          <Loaded query={policy}>{(saved) => <PolicyForm saved={saved} />}</Loaded>
        </Tabs.Panel>
        <Tabs.Panel value="wording">
          <Loaded query={wording}>{(saved) => <WordingForm saved={saved} />}</Loaded>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
