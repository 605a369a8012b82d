import { configApp } from '@adonisjs/eslint-config'

export default configApp({ ignores: ['tiara-data/**', 'tmp/**'] })
