{
  const main = document.querySelector('main')

  const refresh = async () => {
    if (document.hidden) return
    const response = await fetch(location.pathname, { credentials: 'omit' })
    const page = new DOMParser().parseFromString(await response.text(), 'text/html')
    const fresh = page.querySelector('main.embed')
    if (!fresh || fresh.isEqualNode(main)) return

    const focused = document.hasFocus() && document.activeElement.href
    main.replaceChildren(...fresh.childNodes)
    Array.from(document.links)
      .find(({ href }) => href === focused)
      ?.focus({ preventScroll: true })
  }
  setInterval(() => refresh().catch(() => {}), 15_000)

  // WordPress keeps the frame hidden until it is told its height, and its sandbox lets no link
  // open a tab. So its page is asked to follow the link. The secret names this frame to it.
  const secret = location.hash.match(/secret=(\w+)$/)?.[1]
  if (secret && parent !== window) {
    const tell = (message, value) => parent.postMessage({ message, value, secret }, '*')
    const tellHeight = () => tell('height', Math.ceil(main.getBoundingClientRect().height))
    tellHeight()
    new ResizeObserver(tellHeight).observe(main)
    addEventListener('message', ({ data }) => data?.message === 'ready' && tellHeight())

    main.addEventListener('click', (event) => {
      const link = event.target.closest('a')
      if (!link || event.ctrlKey || event.metaKey) return
      event.preventDefault()
      tell('link', link.href)
    })
  }
}
