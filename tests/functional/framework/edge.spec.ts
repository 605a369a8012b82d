import { setImmediate } from 'node:timers/promises'
import edge from 'edge.js'
import { test } from '@japa/runner'
import { cacheFor, cacheForLong } from '#tests/support/caches'
import { createContest } from '#tests/support/contest'
import { Visitor } from '#tests/support/visitor'

test.group('Edge, compiling once', () => {
  test('reads no template from disk twice, and lists no folder', async ({ assert, cleanup }) => {
    await createContest()
    await new Visitor().get('/ranking')
    const read = []
    const { resolve, listComponents } = edge.loader
    edge.loader.listComponents = () => (read.push('all'), listComponents.call(edge.loader))
    edge.loader.resolve = (path) => (read.push(path), resolve.call(edge.loader, path))
    cleanup(() => void Object.assign(edge.loader, { resolve, listComponents }))

    assert.equal((await new Visitor().get('/ranking')).status, 200)
    assert.isEmpty(read)
  })
})

test.group('The @cache tag', (group) => {
  group.each.setup(cacheForLong)

  const render = (lines, state, shared = {}) =>
    edge
      .share(shared)
      .renderRaw(lines.join('\n'), state)
      .then((text) => text.trim())

  test('renders once for the same values, and anew for others', async ({ assert }) => {
    let renders = 0
    const [count, list] = [() => ++renders, []]
    const template = ['@cache({ count, list, n })', '{{ count() }}', '@end']
    const outputs = []
    for (const state of [
      { list, n: 1 },
      { list, n: 1 },
      { list, n: '1' },
      { list: [], n: 1 },
    ]) {
      outputs.push(await render(template, { count, ...state }))
    }
    assert.deepEqual(outputs, ['1', '1', '2', '3'])
  })

  test('shows its block nothing of the request, the page or the loop', async ({
    assert,
    cleanup,
  }) => {
    edge.registerTemplate('nosy', { template: '{{ voter }} {{ csrfToken }}' })
    cleanup(() => void edge.removeTemplate('nosy'))
    const template = [
      `@let(local = 'hers')`,
      `@each(item in ['hers'])`,
      `@cache({ given: 'shared' })`,
      '{{ given }} {{ local }} {{ item }} {{ ballot }} {{ voter }}',
      `@!component('nosy')`,
      `@include('nosy')`,
      '@end',
      '@end',
    ]

    const output = await render(template, { ballot: 'hers' }, { voter: 'hers', csrfToken: 'hers' })
    assert.include(output, 'shared')
    assert.notInclude(output, 'hers')
  })

  test('keeps a personal value that it is handed from every other reader', async ({ assert }) => {
    const template = ['@cache({ voter })', '{{ voter.name }}', '@end']
    assert.equal(await render(template, { voter: { name: 'Hana' } }), 'Hana')
    assert.equal(await render(template, { voter: { name: 'Yui' } }), 'Yui')
  })

  test('@keep outlives the lifetime of a query, and @cache does not', async ({ assert }) => {
    await cacheFor({ queryMs: 1, pageMs: 0 })
    const counter = (renders) => () => ++renders
    const state = { kept: counter(0), cached: counter(0) }
    const template = [
      '@keep({ kept })',
      '{{ kept() }}',
      '@end',
      '@cache({ cached })',
      '{{ cached() }}',
      '@end',
    ]

    let output
    do output = await setImmediate(render(template, state))
    while (!output.endsWith('3'))
    assert.match(output, /^1\s*3$/)
  })

  test('lets an error in its block speak for itself', async ({ assert }) => {
    await assert.rejects(() => render(['@cache({})', '{{ voter.name }}', '@end']), /reading 'name'/)
  })
})
