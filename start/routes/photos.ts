import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { numericId } from '#start/routes/matchers'
import { waitsItsTurn } from '#start/routes/stacks'

export const photoVersion = /^[\da-f]{16}$/

export const photoName = /^(original|preview-1200\.jpg|(portrait|square|full)-[1-9]\d{0,3}\.webp)$/

router
  .get('/photos/:id/:version/:name', [controllers.Photos, 'show'])
  .where('id', numericId)
  .where('version', photoVersion)
  .where('name', photoName)
  .use(waitsItsTurn(({ params }) => (params.name === 'original' ? 'costly' : 'main')))
