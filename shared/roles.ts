export const ROLES = ['administrator', 'officer', 'verifier', 'auditor'] as const;
export type Role = (typeof ROLES)[number];

export const ADMINISTRATORS = ['administrator'] as const;
export const ENROLLERS = ['administrator', 'officer'] as const;
export const VERIFIERS = ['administrator', 'officer', 'verifier'] as const;
export const OVERSEERS = ['administrator', 'auditor'] as const;

/** `desk` is the main desk, which alone makes and revokes keys. */
export const REGISTRY_KINDS = ['desk', 'branch', 'station'] as const;
export type RegistryKind = (typeof REGISTRY_KINDS)[number];

export const MAIN_DESK = ['desk'] as const;
export const DESKS = ['desk', 'branch'] as const;

export interface Operator {
  id: string;
  name: string;
  role: Role;
}
