{
  // Typing is activity too: without this, a text that took half an hour would be lost on saving.
  const EVERY_MS = 5 * 60_000
  let toldAt = Date.now()

  document.addEventListener('input', () => {
    if (Date.now() - toldAt < EVERY_MS || !document.querySelector('.office')) return
    toldAt = Date.now()
    fetch('/admin/account', { method: 'HEAD', redirect: 'manual' }).catch(() => (toldAt = 0))
  })
}
