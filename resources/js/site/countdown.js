{
  // Counted from what the server said was left, since a phone's own clock may be wrong.
  const seenAt = new WeakMap()

  const tick = () => {
    for (const element of document.querySelectorAll('[data-countdown]')) {
      if (!seenAt.has(element)) seenAt.set(element, Date.now())
      const { countdown, days, hours, minutes, moment, over } = element.dataset
      const left = countdown - (Date.now() - seenAt.get(element))
      if (left <= 0) {
        element.parentElement.firstElementChild.textContent = over
        element.remove()
        continue
      }

      const whole = Math.floor(left / 60_000)
      const parts = { d: Math.floor(whole / 1440), h: Math.floor(whole / 60) % 24, m: whole % 60 }
      const template = parts.d ? days : parts.h ? hours : parts.m ? minutes : moment
      element.textContent = template.replace(/%([dhm])/g, (_, part) => parts[part])
    }
  }

  tick()
  setInterval(tick, 5000)
}
