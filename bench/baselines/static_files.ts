import { join } from 'node:path'
import { defineConfig } from '@adonisjs/static'
import StaticMiddleware from '@adonisjs/static/static_middleware'
import { serve } from './adonis.js'

await serve({
  async routes({ container }) {
    const folder = join(process.env.DATA_DIR!, 'public')
    const middleware = new StaticMiddleware(folder, defineConfig({ enabled: true }))
    container.bindValue(StaticMiddleware, middleware)
    const server = await container.make('server')
    server.use([() => import('@adonisjs/static/static_middleware')])
  },
})
