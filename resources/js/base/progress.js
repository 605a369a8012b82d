{
  // Keeps a part of the page current while it is `data-progress="running"`. It asks less and less
  // often while nothing changes, since a waiting buyer's request goes on to Stripe, and it stops well
  // before a forgotten tab could keep a session from going idle for long.
  const FIRST_WAIT_MS = 3000
  const stopAt = Date.now() + 10 * 60_000

  async function follow(waitMs) {
    const shown = document.querySelector('[data-progress=running]')
    if (!shown || Date.now() > stopAt) return
    await new Promise((resolve) => setTimeout(resolve, waitMs))

    const html = await fetch(location.href)
      .then((reply) => reply.text())
      .catch(() => '')
    const page = new DOMParser().parseFromString(html, 'text/html')
    const latest = page.querySelector('[data-progress]')
    if (!latest || latest.isEqualNode(shown)) return follow(Math.min(waitMs * 1.5, 60_000))

    const hadFocus = shown.contains(document.activeElement)
    shown.replaceWith(latest)
    document.title = page.title
    if (hadFocus) latest.querySelector('a, button')?.focus()
    follow(FIRST_WAIT_MS)
  }

  follow(FIRST_WAIT_MS)
}
