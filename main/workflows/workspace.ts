import type { LogAction } from '../../shared/people.ts';
import type { Policy } from '../../shared/policy.ts';
import type { Operator, RegistryKind } from '../../shared/roles.ts';
import type { Details } from '../store/audit-log.ts';
import type { Person } from '../store/people.ts';
import type { Registry } from '../store/registry.ts';
import type { Engine } from '../workers/engine-api.ts';
import { startEngine } from '../workers/engine.ts';
import { Wiper } from './keys/wiper.ts';
import { Captures } from './recognition/captures.ts';
import { Gallery } from './recognition/gallery.ts';
import type { SessionOptions } from './session.ts';

export interface Resource {
  close(): void | Promise<void>;
}

/** An unlocked registry, and all that lives only until it locks. */
export class Workspace {
  readonly registry: Registry;
  readonly operator: Operator;
  readonly options: Required<SessionOptions>;
  readonly throwaway: boolean;
  readonly engine: Engine = startEngine();
  readonly captures = new Captures(this.engine);
  readonly gallery: Gallery;
  readonly wiper: Wiper;
  readonly #resources = new Map<unknown, Resource>();

  constructor(
    registry: Registry,
    operator: Operator,
    options: Required<SessionOptions>,
    throwaway: boolean,
  ) {
    this.registry = registry;
    this.operator = operator;
    this.options = options;
    this.throwaway = throwaway;
    this.gallery = new Gallery(registry, this.engine);
    this.wiper = new Wiper(registry);
  }

  get kind(): RegistryKind {
    return this.registry.ring.body.kind;
  }

  get demo(): boolean {
    return this.registry.ring.body.demo;
  }

  get policy(): Policy {
    return this.registry.settings.policy;
  }

  now(): number {
    return this.options.now();
  }

  /** Writes a log entry. Call it inside the transaction that makes the change. */
  record(action: LogAction, person: Pick<Person, 'uuid'> | null, details: Details = {}): void {
    this.registry.log.append(
      { at: this.now(), operator: this.operator.id, action, person: person?.uuid ?? null },
      details,
    );
  }

  /** The one instance of a resource, made on first use and closed on locking. */
  use<Kind extends Resource>(Resource: new (workspace: Workspace) => Kind): Kind {
    const resource = this.#resources.get(Resource) ?? new Resource(this);
    this.#resources.set(Resource, resource);
    return resource as Kind;
  }

  /** Starts the background work that follows unlocking or a change. */
  tidyUp(): void {
    if (!this.registry.ring.holdsSecrets) return;
    // A fault here comes back, and is reported, when someone next waits on the same work.
    const work = [
      this.wiper.finish(),
      ...(this.options.warm ? [this.engine.warmUp(), this.gallery.catchUp()] : []),
    ];
    void Promise.allSettled(work);
  }

  async close(): Promise<void> {
    const resources = [...this.#resources.values(), this.wiper, this.gallery];
    await Promise.allSettled(resources.map(async (resource) => resource.close()));
    await Promise.all([this.engine.close(), this.registry.close()]);
  }
}
