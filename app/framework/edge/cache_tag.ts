import type { Edge } from 'edge.js'
import type { TagContract } from 'edge.js/types'
import { LRUCache } from 'lru-cache'
import app from '@adonisjs/core/services/app'
import { lifetimes } from '#config/cache'

type Values = Record<string, unknown>

/** In development an edited template must show at once. */
const KEPT_MS = app.inDev ? 0 : 600_000

/**
 * Not a store of `@adonisjs/cache`: these keys mean nothing outside this process, a page reads some
 * eight of them, and each read there emits an event.
 */
const fragments = new LRUCache<string, string, () => Promise<string>>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (markup, key) => key.length + markup.length,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: render }) => render(),
})

/**
 * `@cache({ results, photos }) … @end` renders its block once for all who pass it the same values:
 * equal primitives, and the very same objects. The block sees those, `i18n`, `site` and the globals,
 * and nothing else. All that it sees is in its key, so no reader can get what was another's.
 *
 * `@keep` is the same for a block that shows nothing of the time, and so may be kept for longer.
 *
 * Edge lets a block see everything around it. So this one is compiled in a scope of its own, and run
 * by a renderer that the request has shared nothing with.
 */
export function cacheTagPlugin(edge: Edge): void {
  edge.registerTag(cachingTag('cache', 0))
  edge.registerTag(cachingTag('keep', KEPT_MS))
  edge.registerTag(runBlockTag)
  edge.registerTemplate('cached_block', { template: '@runBlock' })

  edge.global('$cached', (place: number, keptMs: number, values: Values, $block: unknown) => {
    const { i18n, site } = values
    const render = () => edge.share({ i18n, site }).render('cached_block', { ...values, $block })
    if (!lifetimes.queryMs) return render()

    const key = JSON.stringify([place, ...Object.values(values).map(identityOf)])
    return (
      fragments.get(key) ??
      fragments.fetch(key, { ttl: keptMs || lifetimes.queryMs, context: render })
    )
  })
}

const cachingTag = (tagName: string, keptMs: number): TagContract => ({
  tagName,
  block: true,
  seekable: true,
  compile(parser, buffer, { children, filename, loc, properties }) {
    const { generateAST, transformAst, stringify } = parser.utils
    const argument = generateAST(`(${properties.jsArg})`, loc, filename)
    const given = stringify(transformAst(argument, filename, parser))

    const outerScope = parser.stack
    parser.stack = Reflect.construct(outerScope.constructor, [])
    const block = buffer.create(filename, {})
    for (const child of children) parser.processToken(child, block)
    parser.stack = outerScope

    const call = `await state.$cached(
      ${numberOf(`${filename}:${loc.start.line}`)},
      ${keptMs},
      { i18n: state.i18n, site: state.site, ...${given} },
      async (template, state, $context) => { ${block.flush()} })`
    buffer.outputExpression(call, filename, loc.start.line, false)
  },
})

const runBlockTag: TagContract = {
  tagName: 'runBlock',
  block: false,
  seekable: false,
  compile(_, buffer, { filename }) {
    buffer.outputExpression('await state.$block(template, state, $context)', filename, 1, false)
  },
}

const places: string[] = []

/** A block's file and line would be most of a key's length. */
function numberOf(place: string): number {
  return places.includes(place) ? places.indexOf(place) : places.push(place) - 1
}

const identities = new WeakMap<object, [number]>()
let lastIdentity = 0

/** In an array, so that it cannot be taken for a number. */
function identityOf(value: unknown): unknown {
  if (Object(value) !== value) return value
  if (!identities.has(value as object)) identities.set(value as object, [++lastIdentity])
  return identities.get(value as object)
}
