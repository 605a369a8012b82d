import { configProvider } from '@adonisjs/core'
import type { ConfigProvider } from '@adonisjs/core/types'
import type { SessionStoreFactory } from '@adonisjs/session/types'
import { storageHindranceBehind } from '#operations/outages'

type Store = ConfigProvider<SessionStoreFactory>

/** Every visit writes to its session. With this, a page is still shown when nothing can be saved. */
export function readableWhenUnsaved(store: Store): Store {
  return configProvider.create(async (app) => {
    const open = await store.resolver(app)
    return (ctx, config) => {
      const sessions = open(ctx, config)
      const forgive = (error: unknown): void => {
        const isRead = ['GET', 'HEAD'].includes(ctx.request.intended())
        if (!isRead || !storageHindranceBehind(error)) throw error
      }
      return {
        read: (id) => sessions.read(id),
        write: (id, data) => Promise.resolve(sessions.write(id, data)).catch(forgive),
        touch: (id) => Promise.resolve(sessions.touch(id)).catch(forgive),
        destroy: (id) => Promise.resolve(sessions.destroy(id)).catch(forgive),
      }
    }
  })
}
