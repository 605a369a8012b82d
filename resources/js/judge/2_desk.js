for (const desk of document.querySelectorAll('[data-desk]')) {
  const TAP_WAIT_MS = 500
  const TYPING_WAIT_MS = 1200
  const ASK_EVERY_MS = 5000

  const { part, page, state, statePath, scoresPath } = desk.dataset
  const words = JSON.parse(desk.dataset.words)
  const outbox = new Outbox(`judge:${desk.dataset.desk}`, scoresPath)
  const lines = [...desk.querySelectorAll('[data-candidate]:not([data-status=recused])')]
  const say = (key, score) => words[key].replace('%', () => score)
  const placeOf = (line) => ({ part, candidateId: line.dataset.candidate })
  const fieldOf = (line) => line.querySelector('[name=score]')
  const unsavedOf = (line) =>
    outbox.marks.findLast((it) => it.part === part && it.candidateId === line.dataset.candidate)

  /** What she typed as a number, or NaN if the part does not take it. */
  const scoreIn = (field) => {
    const text = field.value.normalize('NFKC').trim().replace(/[,。]/, '.')
    const isScore = /^(\d+\.?\d{0,2}|\.\d{1,2})$/.test(text) && +text <= +field.form.dataset.max
    return isScore ? Number(text) : Number.NaN
  }

  const statusOf = (line) => {
    const [field, mark, { saved }] = [fieldOf(line), unsavedOf(line), line.dataset]
    const refused = (score, why) => [
      'refused',
      [say('not_saved', score), why, saved && say('still_saved', saved)].join(' '),
    ]
    if (field?.value && Number.isNaN(scoreIn(field))) {
      return refused(field.value, field.form.dataset.range)
    }
    if (mark?.refusal) return refused(mark.score, mark.refusal)
    if (mark)
      return outbox.isOffline ? ['waiting', say('waiting', mark.score)] : ['saving', say('saving')]
    return saved ? ['saved', say('saved', saved)] : ['empty', say('empty')]
  }

  const show = (line) => {
    const [status, text] = statusOf(line)
    const field = fieldOf(line)
    line.dataset.status = status
    const note = line.querySelector('[role=status]')
    if (note.textContent !== text) note.textContent = text
    if (!field) return
    line.querySelector('[data-save]').hidden = !unsavedOf(line)?.refusal
    for (const button of line.querySelectorAll('[data-preset]')) {
      button.setAttribute('aria-pressed', Number(button.dataset.preset) === scoreIn(field))
    }
  }

  const enter = (line, waitMs) => {
    const score = scoreIn(fieldOf(line))
    outbox.withdraw(placeOf(line))
    const known = unsavedOf(line)?.score ?? line.dataset.saved
    if (!Number.isNaN(score) && String(score) !== known) {
      outbox.add(placeOf(line), String(score), waitMs)
    }
    show(line)
  }

  for (const line of lines) {
    const [field, mark] = [fieldOf(line), unsavedOf(line)]
    if (field && mark) field.value = mark.score
    if (field || mark) show(line)
    if (!field) continue

    const { form } = field
    for (const control of form.querySelectorAll('[data-step], [data-presets]'))
      control.hidden = false
    field.addEventListener('focus', () => field.select())
    field.addEventListener('input', () => enter(line, TYPING_WAIT_MS))
    field.addEventListener('blur', () => {
      // A score cannot be taken back, only changed.
      field.value ||= unsavedOf(line)?.score ?? line.dataset.saved
      show(line)
      outbox.sendIn(0)
    })
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      enter(line, 0)
      field.blur()
    })
    form.addEventListener('click', ({ target: { dataset } }) => {
      if (!dataset.preset && !dataset.step) return
      const stepped = (scoreIn(field) || 0) + Number(dataset.step)
      const within = Math.min(Math.max(stepped, 0), Number(form.dataset.max))
      field.value = dataset.preset ?? Number(within.toFixed(2))
      enter(line, TAP_WAIT_MS)
    })
  }

  outbox.addEventListener('answer', ({ detail }) => {
    for (const line of lines) {
      const isHers = detail.part === part && detail.candidateId === line.dataset.candidate
      if (isHers && detail.saved !== undefined) line.dataset.saved = detail.saved
      if (isHers || ['saving', 'waiting'].includes(line.dataset.status)) show(line)
    }
    if (!part) return
    const done = lines.filter(({ dataset }) => dataset.saved).length
    desk.querySelector('[data-done]').textContent = desk.querySelector('progress').value = done
    desk.querySelector('[data-offline]').hidden = !outbox.isOffline
  })

  desk.querySelector('[data-submit-part]')?.addEventListener('submit', (event) => {
    const unsettled = lines.find((line) => fieldOf(line) && line.dataset.status !== 'saved')
    desk.querySelector('[data-held]').hidden = !unsettled
    if (!unsettled) return
    event.preventDefault()
    desk.querySelector('[data-held]').textContent = say('unsent', unsettled.dataset.number)
    outbox.sendIn(0)
  })

  // Only an answer from the site itself leads to a reload, so one is never tried without a network.
  setInterval(async () => {
    if (document.hidden || outbox.waiting.length > 0) return
    const answer = await fetch(statePath, { headers: { Accept: 'application/json' } })
      .then((response) => response.json())
      .catch(() => ({}))
    const hasChanged = (answer.state ?? state) !== state || answer.error?.code === 'dead_link'
    if (hasChanged && outbox.waiting.length === 0) location.replace(page)
  }, ASK_EVERY_MS)

  addEventListener('online', () => outbox.sendIn(0))
  addEventListener('beforeunload', (event) => outbox.isFragile && event.preventDefault())
  outbox.sendIn(0)
}
