{
  // A double tap would replace the thank-you with "already voted today".
  const sentAt = new WeakMap()

  document.addEventListener('submit', (event) => {
    if (!event.target.matches('[data-once]')) return
    if (Date.now() - sentAt.get(event.target) < 5000) event.preventDefault()
    else sentAt.set(event.target, Date.now())
  })
}
