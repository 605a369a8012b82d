import app from '@adonisjs/core/services/app'
import { defineConfig, loaders } from '@adonisjs/i18n'
import { CompiledMessages } from '#support/language/compiled_messages'

export default defineConfig({
  defaultLocale: 'ja',
  supportedLocales: ['ja', 'en'],
  formatter: () => new CompiledMessages(),
  loaders: [loaders.fs({ location: app.languageFilesPath() })],
})
