/** `player` is the address to frame, which plays at once. */
export type Video = { service: string; player: string; isUpright: boolean }

const YOUTUBE = 'https://www.youtube-nocookie.com'
const VIMEO = 'https://player.vimeo.com'
const TIKTOK = 'https://www.tiktok.com'

export const PLAYER_ORIGINS = [YOUTUBE, VIMEO, TIKTOK]

/** The one video that an address shows. A channel, a playlist or a short link of TikTok's is none. */
export function videoAt(address: string): Video | undefined {
  const url = URL.parse(address)
  if (!url || !/^https?:$/.test(url.protocol)) return undefined
  const page = url.hostname.replace(/^(www|m)\./, '') + url.pathname.replace(/\/$/, '')
  return onYouTube(page, url.searchParams) ?? onVimeo(page, url.searchParams) ?? onTikTok(page)
}

function onYouTube(page: string, query: URLSearchParams): Video | undefined {
  const id =
    page === 'youtube.com/watch'
      ? query.get('v')
      : /^(?:youtu\.be|youtube(?:-nocookie)?\.com\/(?:shorts|live|embed))\/(.+)$/.exec(page)?.[1]
  if (!id || !/^[\w-]{11}$/.test(id)) return undefined
  const start = /^(\d{1,5})s?$/.exec(query.get('t') ?? '')?.[1]
  const player = `${YOUTUBE}/embed/${id}?autoplay=1&playsinline=1${start ? `&start=${start}` : ''}`
  return { service: 'YouTube', player, isUpright: page.includes('/shorts/') }
}

/** An unlisted video plays only with the hash that follows its id. */
function onVimeo(page: string, query: URLSearchParams): Video | undefined {
  const found =
    /^(?:player\.vimeo\.com\/video|vimeo\.com(?:\/channels\/\w+)?)\/(\d+)(?:\/([\da-f]+))?$/.exec(
      page
    )
  if (!found) return undefined
  const hash = found[2] ?? query.get('h')
  const player = `${VIMEO}/video/${found[1]}?autoplay=1&dnt=1${hash ? `&h=${encodeURIComponent(hash)}` : ''}`
  return { service: 'Vimeo', player, isUpright: false }
}

function onTikTok(page: string): Video | undefined {
  const id = /^tiktok\.com\/@[\w.]*\/video\/(\d+)$/.exec(page)?.[1]
  if (!id) return undefined
  return { service: 'TikTok', player: `${TIKTOK}/player/v1/${id}?autoplay=1`, isUpright: true }
}
