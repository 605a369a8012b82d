let serial = 0

/** Goes as far as the provider's answer, and gives the address that it sends her back to. */
export async function authorize(visitor, { provider = 'facebook', next = '/me', ...person } = {}) {
  const login = await visitor.get(
    `${next.startsWith('/en') ? '/en' : ''}/login?${new URLSearchParams({ next })}`
  )
  await visitor.get(login.$(`[data-provider=${provider}]`).attr('href'))
  const fields = { id: `${20_000_000 + ++serial}`, ...person }
  const answer = await visitor.submit('form', fields, { follow: false })
  return answer.headers.get('location')
}

/** Signs in through the sandbox, as a new person unless `id` is given. Gives the page she lands on. */
export async function signIn(visitor, options = {}) {
  return visitor.get(await authorize(visitor, options))
}

export async function deleteAccount(visitor) {
  await visitor.get('/me/deletion')
  return visitor.submit('[name=understood]', { understood: '1' })
}
