/**
 * A public total passes through three caches on its way to a reader: the query's, the page's and a
 * CDN's. Their lifetimes add up to the two seconds that a total may be old.
 */
export default {
  queryMs: 650,
  pageMs: 300,
  cdnSeconds: 1,
}
