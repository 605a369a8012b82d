import { indexEntities } from '@adonisjs/core'
import { defineConfig } from '@adonisjs/core/app'

export default defineConfig({
  directories: { commands: 'app/commands', providers: 'app/providers' },

  commands: [() => import('#operations/framework_commands')],

  providers: [
    () => import('@adonisjs/core/providers/app_provider'),
    () => import('@adonisjs/core/providers/hash_provider'),
    { file: () => import('@adonisjs/core/providers/repl_provider'), environment: ['repl'] },
    () => import('@adonisjs/core/providers/vinejs_provider'),
    () => import('@adonisjs/core/providers/edge_provider'),
    () => import('@adonisjs/session/session_provider'),
    () => import('@adonisjs/shield/shield_provider'),
    () => import('@adonisjs/lucid/database_provider'),
    () => import('@adonisjs/auth/auth_provider'),
    () => import('@adonisjs/ally/ally_provider'),
    () => import('@adonisjs/i18n/i18n_provider'),
    () => import('@adonisjs/limiter/limiter_provider'),
    () => import('@adonisjs/cache/cache_provider'),
    () => import('@adonisjs/bouncer/bouncer_provider'),
    () => import('#providers/database_guard_provider'),
    () => import('#providers/context_provider'),
    () => import('#providers/api_provider'),
    () => import('#providers/view_provider'),
    () => import('#providers/jobs_provider'),
    { file: () => import('#providers/operations_provider'), environment: ['web'] },
  ],

  preloads: [() => import('#start/routes'), () => import('#start/kernel')],

  tests: {
    suites: [
      { name: 'unit', files: ['tests/unit/**/*.spec.ts'], timeout: 60_000 },
      { name: 'functional', files: ['tests/functional/**/*.spec.ts'], timeout: 120_000 },
      { name: 'browser', files: ['tests/browser/**/*.spec.ts'], timeout: 300_000 },
    ],
    forceExit: true,
  },

  metaFiles: [{ pattern: 'resources/**', reloadServer: false }],

  hooks: {
    init: [
      indexEntities({
        controllers: { glob: ['**/*_controller.ts'] },
        events: { enabled: false },
        listeners: { enabled: false },
      }),
    ],
  },
})
