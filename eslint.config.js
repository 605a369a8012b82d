import { configApp } from '@adonisjs/eslint-config'

/** What each area may build on, besides voting, which is whatever lies in no area's folder. */
const AREAS = {
  accounts: [],
  catalogue: [],
  fraud: [],
  scoring: [],
  site: [],
  staff: [],
  payments: ['site'],
  ledger: ['payments', 'scoring'],
  stage: ['scoring'],
  books: ['payments'],
  sharing: ['site', 'catalogue', 'scoring'],
}

const OUTSIDE_THE_APP = {
  regex: '^(#|(\\.\\./)+)(sandbox|tests|bench)/',
  message: 'The app has no demo code path: it reaches the sandbox over HTTP only.',
}

const WEB = {
  regex: '^(#|(\\.\\./)+)(commands|controllers|jobs|middleware|support/http)/',
  message: 'Controllers, commands and jobs call the domain, never the other way round.',
}

const NETWORK = {
  regex: '^(#|(\\.\\./)+)(gateways|services/payments)/',
  message: 'Queries never call Stripe or Meta. That is work for app/services.',
}

const ABOVE_MODELS = {
  regex: '^(#|(\\.\\./)+)(gateways|operations|queries|services)/',
  message: 'A model is a record and its rules. Work that needs more belongs in app/services.',
}

/** `admin` folders combine areas, so no area may build on them. */
function boundaries(area) {
  const allowed = [area, ...(AREAS[area] ?? [])]
  const closed = [...Object.keys(AREAS), 'admin'].filter((it) => !allowed.includes(it))
  const otherAreas = {
    regex: `^(#(?!config)\\w+|\\.\\.?)/(\\.\\./)*(${closed.join('|')})(/|$)`,
    message: 'Areas depend one way. See AREAS in eslint.config.js.',
  }
  const files = area ? `${area}/**/*.ts` : '**/*.ts'
  return [
    forbid([`app/models/${files}`], [OUTSIDE_THE_APP, WEB, ABOVE_MODELS, otherAreas]),
    forbid([`app/queries/${files}`], [OUTSIDE_THE_APP, WEB, NETWORK, otherAreas]),
    forbid([`app/services/${files}`], [OUTSIDE_THE_APP, WEB, otherAreas]),
  ]
}

/** `no-restricted-imports` overlooks `import()`, which commands and providers use throughout. */
function forbid(files, patterns) {
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002f')}/]`,
    message,
  }))
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  }
}

export default configApp(
  { ignores: ['tiara-data/**', 'tmp/**'] },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/naming-convention': [
        'error',
        // `using _turn = …` holds a lock that nothing reads.
        {
          selector: 'variable',
          format: ['camelCase', 'UPPER_CASE', 'PascalCase'],
          leadingUnderscore: 'allow',
        },
        { selector: 'typeLike', format: ['PascalCase'] },
      ],
    },
  },
  { files: ['tests/**/*.ts'], rules: { '@unicorn/no-await-expression-member': 'off' } },

  forbid(['{app,config,database,start}/**/*.ts'], [OUTSIDE_THE_APP]),
  ...boundaries(),
  ...Object.keys(AREAS).flatMap(boundaries),
  forbid(['app/queries/admin/**/*.ts'], [OUTSIDE_THE_APP, WEB, NETWORK])
)
