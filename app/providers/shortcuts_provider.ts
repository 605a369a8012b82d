import type { ApplicationService } from '@adonisjs/core/types'

/** Takes out of a request's way what the framework would do for nothing. */
export default class ShortcutsProvider {
  constructor(private app: ApplicationService) {}

  async start(): Promise<void> {
    await this.#replayAheadOfFramework()
    await this.#skipUnheardEvents()
  }

  /** The session and the guard emit four events a request, each costly even with no listener. */
  async #skipUnheardEvents(): Promise<void> {
    const emitter = await this.app.container.make('emitter')
    const emit = emitter.emit.bind(emitter)
    emitter.emit = async (event: any, data: any) => {
      if (emitter.hasListeners(event)) await emit(event, data)
    }
  }

  async #replayAheadOfFramework(): Promise<void> {
    const { replay } = await import('#support/caching/replays')
    const server = await this.app.container.make('server')
    const handle = server.handle.bind(server)
    server.handle = (request, response) =>
      replay(request, response) ? undefined : handle(request, response)
  }
}
