import { Hono } from 'hono'
import type { SandboxOptions } from '#sandbox/options'

export class MetaSandbox {
  readonly routes = new Hono()

  constructor(readonly options: SandboxOptions) {}

  reset(): void {}

  async close(): Promise<void> {}
}
