import 'reflect-metadata'
import { Ignitor } from '@adonisjs/core'
import { defineConfig, drivers } from '@adonisjs/core/encryption'
import { defineConfig as defineHttpConfig } from '@adonisjs/core/http'
import type { ApplicationService } from '@adonisjs/core/types'

type Baseline = {
  providers?: (() => Promise<unknown>)[]
  config?: Record<string, unknown>
  routes: (app: ApplicationService) => Promise<void>
}

/** A stock AdonisJS app in production mode, with nothing of Tiara in it and no request log. */
export async function serve({ providers = [], config, routes }: Baseline): Promise<void> {
  const keys = [process.env.APP_KEY!]
  const ignitor = new Ignitor(new URL('./', import.meta.url)).tap((app) => {
    app.rcContents({
      directories: { views: 'views' },
      providers: [() => import('@adonisjs/core/providers/app_provider'), ...providers],
    })
    app.useConfig({
      app: { http: defineHttpConfig({}) },
      logger: { default: 'app', loggers: { app: { enabled: true, level: 'error' } } },
      encryption: defineConfig({
        default: 'gcm',
        list: { gcm: drivers.aes256gcm({ id: 'gcm', keys }) },
      }),
      ...config,
    })
    app.starting(routes)
  })
  await ignitor.httpServer().start()
}
