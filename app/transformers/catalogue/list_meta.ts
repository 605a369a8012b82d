import type { Page, PageRequest } from '#queries/catalogue/cursors'

export function listMeta({ meta }: Page<unknown>, { cursor = '' }: PageRequest): object {
  return { limit: meta.limit, cursor, nextCursor: meta.nextCursor, hasMore: meta.hasMore }
}
