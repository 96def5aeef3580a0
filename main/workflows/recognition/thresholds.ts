import type { Modality } from '../../../shared/sites.ts';
import {
  addImpostorScores,
  impostorModel,
  type ImpostorModel,
  type ImpostorTally,
} from '../../biometrics/decision/index.ts';
import type { Registry } from '../../store/registry.ts';

export const IMPOSTOR_TALLIES = 'impostor-tallies';
export type ImpostorTallies = Partial<Record<Modality, ImpostorTally>>;

/** How strangers score in this registry, from which all its thresholds follow. */
export function modelOf({ settings }: Registry, modality: Modality): ImpostorModel {
  return impostorModel(modality, settings.get<ImpostorTallies>(IMPOSTOR_TALLIES)?.[modality]);
}

export function learnFromStrangers(
  { settings }: Registry,
  modality: Modality,
  scores: readonly number[],
): void {
  const tallies = settings.get<ImpostorTallies>(IMPOSTOR_TALLIES) ?? {};
  settings.set(IMPOSTOR_TALLIES, {
    ...tallies,
    [modality]: addImpostorScores(modality, tallies[modality], scores),
  });
}
