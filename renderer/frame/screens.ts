import {
  type Icon,
  IconAdjustments,
  IconArrowsExchange,
  IconBuildingCommunity,
  IconDatabaseExport,
  IconDeviceComputerCamera,
  IconDoorEnter,
  IconFlask2,
  IconKey,
  IconListCheck,
  IconScanEye,
  IconShieldX,
  IconUserPlus,
  IconUsers,
  IconUserShield,
} from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { CallName } from '../../shared/contract/index.ts';
import type { Route, ScreenName } from '../hooks/navigation.ts';

export const SECTIONS = ['desk', 'manage', 'oversee'] as const;

export interface Screen {
  name: ScreenName;
  section: (typeof SECTIONS)[number];
  icon: Icon;
  /** The screen is offered to those who may make this call. */
  needs: CallName;
  load: () => Promise<ComponentType<Pick<Route, 'person'>>>;
}

export const SCREENS: Screen[] = [
  {
    name: 'gate',
    section: 'desk',
    icon: IconScanEye,
    needs: 'station.authenticate',
    load: async () => (await import('../station/GateScreen.tsx')).GateScreen,
  },
  {
    name: 'people',
    section: 'desk',
    icon: IconUsers,
    needs: 'people.list',
    load: async () => (await import('../people/PeopleScreen.tsx')).PeopleScreen,
  },
  {
    name: 'enroll',
    section: 'desk',
    icon: IconUserPlus,
    needs: 'enroll.submit',
    load: async () => (await import('../enroll/EnrollScreen.tsx')).EnrollScreen,
  },
  {
    name: 'verify',
    section: 'desk',
    icon: IconScanEye,
    needs: 'people.list',
    load: async () => (await import('../verify/VerifyScreen.tsx')).VerifyScreen,
  },
  {
    name: 'revoke',
    section: 'desk',
    icon: IconShieldX,
    needs: 'revoke.person',
    load: async () => (await import('../revoke/RevokeScreen.tsx')).RevokeScreen,
  },
  {
    name: 'link',
    section: 'desk',
    icon: IconArrowsExchange,
    needs: 'station.status',
    load: async () => (await import('../station/LinkScreen.tsx')).LinkScreen,
  },
  {
    name: 'stations',
    section: 'manage',
    icon: IconDoorEnter,
    needs: 'stations.list',
    load: async () => (await import('../stations/StationsScreen.tsx')).StationsScreen,
  },
  {
    name: 'branches',
    section: 'manage',
    icon: IconBuildingCommunity,
    needs: 'queue.list',
    load: async () => (await import('../stations/StationsScreen.tsx')).BranchScreen,
  },
  {
    name: 'sensors',
    section: 'manage',
    icon: IconDeviceComputerCamera,
    needs: 'capture.fromFile',
    load: async () => (await import('../sensors/SensorsScreen.tsx')).SensorsScreen,
  },
  {
    name: 'keys',
    section: 'manage',
    icon: IconKey,
    needs: 'keys.list',
    load: async () => (await import('../keys/KeysScreen.tsx')).KeysScreen,
  },
  {
    name: 'operators',
    section: 'manage',
    icon: IconUserShield,
    needs: 'operators.list',
    load: async () => (await import('../operators/OperatorsScreen.tsx')).OperatorsScreen,
  },
  {
    name: 'policy',
    section: 'manage',
    icon: IconAdjustments,
    needs: 'policy.set',
    load: async () => (await import('../policy/PolicyScreen.tsx')).PolicyScreen,
  },
  {
    name: 'backup',
    section: 'manage',
    icon: IconDatabaseExport,
    needs: 'backup.make',
    load: async () => (await import('../backup/BackupScreen.tsx')).BackupScreen,
  },
  {
    name: 'audit',
    section: 'oversee',
    icon: IconListCheck,
    needs: 'audit.run',
    load: async () => (await import('../audit/AuditScreen.tsx')).AuditScreen,
  },
  {
    name: 'lab',
    section: 'oversee',
    icon: IconFlask2,
    needs: 'lab.run',
    load: async () => (await import('../lab/LabScreen.tsx')).LabScreen,
  },
];
