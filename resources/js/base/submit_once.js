{
  // The server answers a double tap as it did the first, but a large upload would be sent twice.
  const sentAt = new WeakMap()

  document.addEventListener('submit', (event) => {
    if (!event.target.matches('[data-once]')) return
    if (Date.now() - sentAt.get(event.target) < 5000) event.preventDefault()
    else sentAt.set(event.target, Date.now())
  })
}
