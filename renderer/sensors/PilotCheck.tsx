import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { PILOT_VOLUNTEERS } from '../../shared/contract/sensors.ts';
import type { ListedSensor } from '../../shared/sensors.ts';
import { modalityOf, type Site } from '../../shared/sites.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Form } from '../components/Form.tsx';
import { useText } from '../hooks/text.ts';
import { type PilotPlan, PilotRun } from './PilotRun.tsx';
import { SiteSelect, USUAL_SITES } from './SiteSelect.tsx';

const COUNTS = [PILOT_VOLUNTEERS.least, PILOT_VOLUNTEERS.usual, 10, PILOT_VOLUNTEERS.most];

interface Props {
  /** The ones that are ready: at least one. */
  sensors: ListedSensor[];
  onClose: () => void;
}

function PlanForm({
  sensors,
  onClose,
  onPlan,
}: Props & { onPlan: (plan: PilotPlan) => void }): ReactNode {
  const t = useText();
  const [first, setFirst] = useState(sensors[0]);
  const [chosenSite, setSite] = useState<Site>();
  const { modality } = first.setup!;
  const site =
    chosenSite && modalityOf(chosenSite) === modality ? chosenSite : USUAL_SITES[modality];
  const called = (id: string): ListedSensor => sensors.find((sensor) => sensor.id === id)!;
  const options = sensors.map(({ id, name }) => ({ value: id, label: name }));
  const partners = options.filter(({ value }) => called(value).setup?.modality === modality);

  return (
    <Form
      submit={t('common.continue')}
      onCancel={onClose}
      onSubmit={({ second, count }) =>
        onPlan({ sensors: [first, called(second)], site, count: Number(count) })
      }
    >
      <NativeSelect
        label={t('pilot.first')}
        data={options}
        value={first.id}
        onChange={(event) => setFirst(called(event.currentTarget.value))}
      />
      <NativeSelect
        key={first.id}
        name="second"
        label={t('pilot.second')}
        data={partners}
        defaultValue={partners.find(({ value }) => value !== first.id)?.value}
      />
      <SiteSelect site={site} onChange={setSite} />
      <NativeSelect
        name="count"
        label={t('pilot.count')}
        defaultValue={PILOT_VOLUNTEERS.usual}
        data={COUNTS.map((count) => ({ value: String(count), label: t.number(count) }))}
      />
    </Form>
  );
}

export function PilotCheck({ sensors, onClose }: Props): ReactNode {
  const t = useText();
  const [plan, setPlan] = useState<PilotPlan>();
  return (
    <Dialog title={t('pilot.title')} size={520} onClose={onClose}>
      {plan ? (
        <PilotRun {...plan} onClose={onClose} />
      ) : (
        <PlanForm {...{ sensors, onClose }} onPlan={setPlan} />
      )}
    </Dialog>
  );
}
