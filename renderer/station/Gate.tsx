import { Center, TextInput } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconIdBadge2 } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import type { Policy } from '../../shared/policy.ts';
import { modalityOf, type Site, SITES } from '../../shared/sites.ts';
import classes from '../capture/capture.module.css';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { isTyping } from '../hooks/typing.ts';
import { useSensors } from '../live-capture/use-sensors.ts';
import { capturedSites } from '../people/person.ts';
import { ComparedImages } from '../verify/Comparison.tsx';
import type { Decision } from '../verify/ManualDecision.tsx';
import { useVerification } from '../verify/verification.ts';
import layout from './gate.module.css';
import { outcomeOf } from './outcome.ts';
import { PersonCaption } from './PersonCaption.tsx';
import { Sign } from './Sign.tsx';
import { play } from './sound.ts';

/** How long each stays up before the screen resets for the next person. */
const SHOW_MS = { good: 2500, bad: 5000, unfinished: 30_000 };

interface Props {
  policy: Policy;
  /** A supervisor's, to be shown as a verdict is. */
  decision: Decision | undefined;
  onClaim: (id: string) => void;
  onReset: () => void;
}

/** One person after another: a claim if there is one, a capture, the verdict, and a reset. */
export function Gate({ policy, decision, onClaim, onReset }: Props): ReactNode {
  const t = useText();
  const field = useRef<HTMLInputElement>(null);
  const find = useAction('people.find', { onSuccess: (person) => person && onClaim(person.id) });
  const claim = find.data ? { text: find.variables.person, person: find.data } : undefined;
  const verification = useVerification(policy, claim);
  const { probes, needed, identification } = verification;
  const found = identification?.candidates.at(0);
  const identified = useCall('people.find', found ? { person: found.person } : null).data;
  const outcome = outcomeOf({ verification, find, decision, attended: policy.stationAttended }, t);
  const [lastSite, setLastSite] = useState<Site>();

  // A scanner types wherever the focus happens to be.
  useWindowEvent('keydown', (event) => {
    if (isTyping(event) && !(event.target instanceof HTMLInputElement)) field.current?.focus();
  });

  function reset(): void {
    if (!claim) setLastSite(probes.taken[0]?.site ?? lastSite);
    verification.reset();
    find.reset();
    onReset();
    field.current?.focus();
  }

  const tune = outcome?.tune;
  const begun = claim !== undefined || probes.taken.length > 0 || probes.rejection !== undefined;
  const comparing = probes.taken.length === needed;
  const timeOut = useEffectEvent(reset);
  useEffect(() => {
    if (tune) play(tune);
    else if (!begun || comparing) return;
    const timer = setTimeout(() => timeOut(), SHOW_MS[tune ?? 'unfinished']);
    return () => clearTimeout(timer);
  }, [tune, begun, comparing, claim?.text]);

  // The sites that a sensor here can take come first.
  const sensors = useSensors().data?.sensors ?? [];
  const lacksSensor = (site: Site): number =>
    Number(!sensors.some(({ setup }) => setup?.modality === modalityOf(site)));
  const sites = (
    claim
      ? capturedSites(claim.person)
      : [...new Set([lastSite ?? policy.enrollSites[0], ...policy.enrollSites, ...SITES])]
  ).toSorted((one, other) => lacksSensor(one) - lacksSensor(other));
  const awaitsClaim = !claim && policy.stationAsksFor !== 'nothing';

  function capture(): ReactNode {
    if (probes.taken.length > 0 && (outcome || comparing))
      return <ComparedImages captures={probes.taken} />;
    if (outcome || awaitsClaim || find.isPending) {
      return (
        <Center className={classes.empty}>
          <IconIdBadge2 size={96} />
        </Center>
      );
    }
    return (
      <ProbeCapture
        key={claim?.text}
        {...{ sites, needed }}
        taken={probes.taken}
        person={claim?.person.id}
        onCapture={probes.onCapture}
      />
    );
  }

  function prompt(): string {
    if (awaitsClaim) return t('gate.ask', { asks: policy.stationAsksFor });
    return t(probes.taken.length > 0 && !comparing ? 'gate.present-more' : 'gate.present');
  }

  const person =
    claim?.person ?? identified ?? (found && { ...found, id: found.person, sites: [] });
  const sign = outcome ?? {
    look: probes.rejection ? 'wait' : 'ready',
    word: t(probes.rejection ? 'gate.retake' : 'verdict.ready'),
    detail: probes.rejection ? t(`retake.${probes.rejection.reason}`) : prompt(),
  };
  return (
    <div className={layout.gate}>
      <div className={layout.capture}>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const text = field.current!.value.trim();
            event.currentTarget.reset();
            reset();
            if (text) find.mutate({ person: text });
          }}
        >
          <TextInput
            ref={field}
            size="lg"
            // A card's code is a secret, and the queue can see this screen.
            type={policy.stationAsksFor === 'card' ? 'password' : 'text'}
            aria-label={t('gate.claim', { asks: policy.stationAsksFor })}
            placeholder={t('gate.claim', { asks: policy.stationAsksFor })}
            leftSection={<IconIdBadge2 />}
            maxLength={LIMITS.idLength}
            autoComplete="off"
            autoFocus
          />
        </form>
        {capture()}
      </div>
      <Sign look={sign.look} word={sign.word}>
        <p>{sign.detail}</p>
        {person && policy.stationAttended && <PersonCaption person={person} />}
      </Sign>
    </div>
  );
}
