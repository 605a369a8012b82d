{
  const list = document.querySelector('[data-event-list]')

  // Back finds the list as she left it, so that the browser can return her to her place in it.
  if (list && history.state?.events) {
    const isReturning = performance.getEntriesByType('navigation')[0]?.type === 'back_forward'
    if (isReturning) list.innerHTML = history.state.events
    else history.replaceState(null, '')
  }

  // Loads earlier and later events in place. If that fails, the link opens as a page of its own.
  list?.addEventListener('click', async (click) => {
    const link = click.target.closest('[data-loads]')
    if (!link || click.metaKey || click.ctrlKey || click.shiftKey) return
    click.preventDefault()
    if (link.ariaBusy) return
    link.ariaBusy = 'true'

    try {
      const response = await fetch(link.href)
      const page = new DOMParser().parseFromString(await response.text(), 'text/html')
      const id = link.dataset.loads
      const cards = [...page.getElementById(id).children]
      const isEarlier = link.rel === 'prev'
      document.getElementById(id)[isEarlier ? 'prepend' : 'append'](...cards)

      const further = page.querySelector(`[data-loads="${id}"]`)
      if (further) link.replaceWith(further)
      else link.parentElement.remove()
      history.replaceState({ events: list.innerHTML }, '')
      cards
        .at(isEarlier ? -1 : 0)
        ?.querySelector('a')
        .focus()
    } catch {
      location.assign(link.href)
    }
  })

  const copy = document.querySelector('[data-copy-feed]')
  if (copy && navigator.clipboard) {
    copy.hidden = false
    copy.addEventListener('click', async () => {
      const address = document.getElementById('feed-address')
      address.select()
      await navigator.clipboard.writeText(address.value)
      copy.textContent = copy.dataset.copyFeed
    })
  }
}
