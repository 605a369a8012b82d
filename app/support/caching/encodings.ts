import type { IncomingMessage } from 'node:http'

export type Encoding = 'br' | 'gzip'

const OFFERED = {
  br: /\bbr\b(?!; ?q=0(?:\.0*)?(?:,|$))/,
  gzip: /\bgzip\b(?!; ?q=0(?:\.0*)?(?:,|$))/,
}

export function accepts({ headers }: IncomingMessage, encoding: Encoding): boolean {
  return OFFERED[encoding].test(headers['accept-encoding'] ?? '')
}

export function bestEncodingFor(request: IncomingMessage): Encoding | undefined {
  if (accepts(request, 'br')) return 'br'
  if (accepts(request, 'gzip')) return 'gzip'
}
