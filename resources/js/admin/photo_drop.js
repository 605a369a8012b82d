{
  // Sends a form's photos one to a request, so that there is progress to show and a dropped
  // connection costs one file.
  const form = document.querySelector('[data-photo-drop]')
  const part = (name) => form.querySelector(`[data-${name}]`)
  const field = (name) => form.elements[name]

  let uploadId = form && field('uploadId')?.value
  let unsent = []
  let isSending = false

  async function sendAll(files) {
    if (isSending || files.length === 0) return
    const fields = [...new FormData(form)].filter(
      ([name]) => !['photos', 'uploadId'].includes(name)
    )
    const [bar, status] = part('sending').children
    const problems = []
    let sentBytes = 0
    setSending(true)
    bar.max = files.reduce((sum, { file }) => sum + file.size, 0) || 1
    unsent = []

    for (const [index, item] of files.entries()) {
      const words = { 1: index + 1, 2: files.length, 3: item.file.name }
      status.textContent = status.dataset.text.replace(/%(\d)/g, (_, key) => words[key])
      const answer = await send(fields, item, (bytes) => (bar.value = sentBytes + bytes))
      sentBytes += item.file.size
      if (answer?.id) {
        uploadId = answer.id
        Object.assign(part('go-on'), { href: answer.location, hidden: false })
      } else {
        unsent.push(item)
        problems.push(
          `${item.file.name}: ${answer?.error?.message ?? part('failed').dataset.failed}`
        )
      }
    }

    setSending(false)
    if (problems.length === 0) return location.assign(part('go-on').href)
    const lines = problems.map((textContent) =>
      Object.assign(document.createElement('li'), { textContent })
    )
    part('failed')
      .querySelector('ul')
      .replaceChildren(...lines)
    part('failed').hidden = false
    Object.assign(field('photos'), { value: '', required: false })
  }

  function send(fields, { file, folder }, onProgress) {
    const body = new FormData()
    for (const [name, value] of fields) body.append(name, value)
    if (uploadId) body.append('uploadId', uploadId)
    if (folder) body.append('folder', folder)
    body.append('photos', file)

    return new Promise((resolve) => {
      const request = new XMLHttpRequest()
      request.open('POST', form.action)
      request.setRequestHeader('Accept', 'application/json')
      request.responseType = 'json'
      request.upload.onprogress = ({ loaded }) => onProgress(Math.min(loaded, file.size))
      request.onloadend = () => resolve(request.response)
      request.send(body)
    })
  }

  function setSending(value) {
    isSending = value
    form.querySelector('fieldset').disabled = value
    part('sending').hidden = !value
    part('failed').hidden = true
  }

  async function filesIn(entry, folder = '') {
    if (entry.isFile) return [{ file: await new Promise(entry.file.bind(entry)), folder }]
    const reader = entry.createReader()
    const files = []
    // A reader gives a folder's entries a hundred at a time.
    for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length > 0;) {
      for (const child of batch) files.push(...(await filesIn(child, `${folder}${entry.name}/`)))
    }
    return files
  }

  if (form && !form.querySelector('fieldset').disabled) {
    const zone = part('zone')
    part('invitation').hidden = false

    form.addEventListener('submit', (event) => {
      event.preventDefault()
      sendAll([...unsent, ...[...field('photos').files].map((file) => ({ file }))])
    })
    // A drop that misses the zone would otherwise open the photo in place of the page.
    addEventListener('dragover', (event) => {
      event.preventDefault()
      zone.toggleAttribute('data-over', true)
    })
    addEventListener('dragleave', () => zone.removeAttribute('data-over'))
    addEventListener('drop', async (event) => {
      event.preventDefault()
      zone.removeAttribute('data-over')
      const items = [...event.dataTransfer.items].filter(({ kind }) => kind === 'file')
      const dropped = items.map((item) => {
        const entry = item.webkitGetAsEntry()
        return entry ? filesIn(entry) : [{ file: item.getAsFile() }]
      })
      sendAll([...unsent, ...(await Promise.all(dropped)).flat()])
    })
    addEventListener('beforeunload', (event) => isSending && event.preventDefault())
  }
}
