import edge from 'edge.js'
import type { I18n } from '@adonisjs/i18n'
import type PublicResults from '#queries/public_results'

type Fragment = (template: string, load?: () => object | Promise<object>) => Promise<string>

/**
 * Renders the parts of a page that are the same for every reader of these results, once per language
 * and `key`. A fragment gets `results` and what `load` gives but nothing of the request, so it can
 * hold nothing personal.
 */
export function sharedFragments(results: PublicResults, i18n: I18n, key: unknown = ''): Fragment {
  return (template, load) =>
    results.remember(`${template}:${i18n.locale}:${key}`, async () =>
      edge.share({ i18n }).render(`fragments/${template}`, { results, ...(await load?.()) })
    )
}
