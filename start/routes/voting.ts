import router from '@adonisjs/core/services/router'
import { controllers } from '#generated/controllers'
import { middleware } from '#start/kernel'

router.on('/').render('pages/home').as('home').use(middleware.publicPage())

router.get('/assets/:digest/:name', [controllers.Assets, 'show'])
