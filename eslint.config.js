import { configApp } from '@adonisjs/eslint-config'

/** What each area may build on. Voting is the top of app/models and app/queries. */
const AREAS = { payments: [], ledger: ['payments'], catalogue: [] }

const OUTSIDE_THE_APP = {
  regex: '^(#|(\\.\\./)+)(sandbox|tests|bench)/',
  message: 'The app has no demo code path: it reaches the sandbox over HTTP only.',
}

function boundary(files, area) {
  const closed = Object.keys(AREAS).filter((it) => it !== area && !AREAS[area]?.includes(it))
  const otherAreas = {
    regex: `^(#(app/)?\\w+|\\.\\.?)/(\\.\\./)*(${closed.join('|')})(/|$)`,
    message: 'Areas depend one way: voting ← payments ← ledger, and voting ← catalogue.',
  }
  return forbid(files, [OUTSIDE_THE_APP, otherAreas])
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
  boundary(['app/{models,queries}/*.ts', 'app/models/mixins/*.ts'], 'voting'),
  ...Object.keys(AREAS).map((area) => boundary([`app/{models,queries}/${area}/**/*.ts`], area))
)
