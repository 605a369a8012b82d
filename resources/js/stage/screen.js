{
  const ASK_EVERY_MS = 350
  const PHOTO_WAIT_MS = 300

  const hall = document.querySelector('.hall')
  let closesAt
  let shown = read(hall.firstElementChild)

  /** Notes the time left, by the server's clock, and gives the rest of the slide for comparing. */
  function read(screen) {
    const copy = screen.cloneNode(true)
    const clock = copy.querySelector('[data-left-ms]')
    const told = clock && performance.now() + Number(clock.dataset.leftMs)
    // Each answer takes its own time to come, which would make the seconds stumble.
    if (!(Math.abs(told - closesAt) < 1000)) closesAt = told
    clock?.remove()
    return copy.outerHTML
  }

  function tick() {
    const clock = hall.querySelector('[data-left-ms]')
    if (!clock) return
    const seconds = Math.max(0, Math.ceil((closesAt - performance.now()) / 1000))
    clock.textContent = new Date(seconds * 1000).toISOString().slice(11, 19)
  }

  async function follow() {
    const reply = await fetch(location.href, { signal: AbortSignal.timeout(4000) })
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html')
    const found = page.querySelector('[data-slide]')
    const latest = found && read(found)
    if (!latest || latest === shown) return

    const screen = document.importNode(found, true)
    await Promise.race([
      Promise.allSettled([...screen.querySelectorAll('img')].map((image) => image.decode())),
      new Promise((resolve) => setTimeout(resolve, PHOTO_WAIT_MS)),
    ])
    screen.classList.toggle('is-new', screen.dataset.cue !== hall.firstElementChild.dataset.cue)
    hall.replaceChildren(screen)
    shown = latest
    tick()
  }

  // While the server cannot be reached, the audience goes on seeing the last slide.
  async function keepFollowing() {
    await follow().catch(() => {})
    setTimeout(keepFollowing, ASK_EVERY_MS)
  }

  function stayAwake() {
    navigator.wakeLock?.request().catch(() => {})
  }

  hall.addEventListener('click', () => document.documentElement.requestFullscreen?.())
  document.addEventListener('visibilitychange', stayAwake)
  setInterval(tick, 100)
  stayAwake()
  keepFollowing()
}
