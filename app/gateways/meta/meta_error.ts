import { withTimeLimit } from '#support/time/time_limit'

type MetaError = Partial<Record<'type' | 'code' | 'subcode' | 'message' | 'trace', string>>

/** The body of a refusal comes with its headers, or not at all. */
const BODY_WITHIN_MS = 1000

/**
 * What Meta says is wrong, fit for the log: in its reply to a call, or else in the query with which
 * its dialog sent the visitor back. Instagram's token errors are flat, as that query is.
 */
export async function metaErrorIn(
  query: Record<string, unknown>,
  reply?: Response
): Promise<MetaError | undefined> {
  const said = reply ? await bodyOf(reply) : query
  const { error } = said
  const fields = {
    type: error?.type ?? said.error_type ?? error,
    // In a query, `code` is her authorisation code.
    code: error?.code ?? (reply ? said.code : said.error_code),
    subcode: error?.error_subcode,
    message: error?.message ?? said.error_message ?? said.error_description,
  }
  const known = Object.entries(fields)
    .filter(([, value]) => ['string', 'number'].includes(typeof value))
    .map(([name, value]) => [name, withoutTokens(String(value)).slice(0, 300)])
  if (typeof error?.fbtrace_id === 'string') known.push(['trace', error.fbtrace_id.slice(0, 40)])
  return known.length > 0 ? Object.fromEntries(known) : undefined
}

async function bodyOf(reply: Response): Promise<any> {
  const body = withTimeLimit(reply.json(), BODY_WITHIN_MS, () => new Error('No body'))
  return Object(await body.catch(() => undefined))
}

/** A message may quote what it refuses. No word of it is as long as a token or a code. */
function withoutTokens(text: string): string {
  return text.replace(/[\w|-]{28,}/g, '[hidden]')
}
