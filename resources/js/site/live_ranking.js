{
  const toggle = document.querySelector('[data-auto-refresh]')

  const refresh = async () => {
    if (!toggle.checked || document.hidden) return
    // Without cookies it is the page that everyone shares, which a CDN can answer.
    const response = await fetch(location.pathname + location.search, { credentials: 'omit' })
    if (!response.ok) return
    const page = new DOMParser().parseFromString(await response.text(), 'text/html')

    for (const part of document.querySelectorAll('[data-live]')) {
      const fresh = page.querySelector(`[data-live="${part.dataset.live}"]`)
      if (fresh) patch(part, fresh)
    }
  }

  // Changes only what differs, so that photos do not flicker and focus and open tables stay.
  const patch = (old, fresh) => {
    if (old.isEqualNode(fresh)) return
    const shape = (node) => [
      node.cloneNode().outerHTML?.replace(' open=""', ''),
      node.childNodes.length,
    ]
    const isSameShape = old.nodeType === Node.ELEMENT_NODE && `${shape(old)}` === `${shape(fresh)}`
    if (!isSameShape || old.dataset.countdown) return old.replaceWith(fresh.cloneNode(true))
    old.childNodes.forEach((child, index) => patch(child, fresh.childNodes[index]))
  }

  if (toggle) {
    toggle.parentElement.classList.add('is-ready')
    setInterval(() => refresh().catch(() => {}), 10_000)
  }
}
