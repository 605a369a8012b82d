import { readFileSync } from 'node:fs'
import { test } from '@japa/runner'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

test.group('The package', () => {
  // .ci/try_install finds a newer version only once one is published.
  test('bundles every dependency but sharp and its own, which it pins', ({ assert }) => {
    const { dependencies, bundleDependencies } = readJson('package.json')
    const unbundled = Object.keys(dependencies).filter((it) => !bundleDependencies.includes(it))
    const ofSharp = Object.keys(readJson('node_modules/sharp/package.json').dependencies)
    assert.sameMembers(unbundled, ['sharp', ...ofSharp])
    for (const name of unbundled) {
      assert.equal(dependencies[name], readJson(`node_modules/${name}/package.json`).version)
    }
  })
})
