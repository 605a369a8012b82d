{
  // Follows a bulk refund until its job has nothing left to do. It stops by itself well before a
  // forgotten tab could keep a session from going idle for long.
  const EVERY_MS = 3000
  let turnsLeft = 200

  async function follow() {
    const shown = document.querySelector('[data-progress=running]')
    if (!shown || turnsLeft-- === 0) return
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS))

    const response = await fetch(location.href).catch(() => null)
    const page = new DOMParser().parseFromString((await response?.text()) ?? '', 'text/html')
    const latest = page.querySelector('[data-progress]')
    if (latest && !shown.contains(document.activeElement)) shown.replaceWith(latest)
    follow()
  }

  follow()
}
