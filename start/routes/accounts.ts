import router from '@adonisjs/core/services/router'
import { middleware } from '#start/kernel'

router.on('/login').render('pages/home').as('login').use(middleware.publicPage())
