{
  // Loads earlier and later events in place. If that fails, the link opens as a page of its own.
  document.querySelector('[data-event-list]')?.addEventListener('click', async (click) => {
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
      cards
        .at(isEarlier ? -1 : 0)
        ?.querySelector('a')
        .focus()
    } catch {
      location.assign(link.href)
    }
  })
}
