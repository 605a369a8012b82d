import { serve } from './adonis.js'

await serve({
  async routes({ container }) {
    const router = await container.make('router')
    router.get('/', () => 'ok')
  },
})
