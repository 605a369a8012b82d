import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { getCACertificates, setDefaultCACertificates } from 'node:tls'

/** The paths of two PEM files. */
export type Certificate = { certificate: string; key: string }

/** A throwaway authority in `folder`. Its keys are ECDSA, as certbot's are. */
export default class CertificateAuthority {
  #own: Certificate
  #issued = 0

  constructor(private folder: string) {
    mkdirSync(folder, { recursive: true })
    this.#own = this.#make('authority', ['-subj', '/CN=Tiara test authority'])
  }

  /** Its own certificate, for `NODE_EXTRA_CA_CERTS` or `curl --cacert`. */
  get file(): string {
    return this.#own.certificate
  }

  /** One certificate for all of these host names and IP addresses. */
  sign(...names: string[]): Certificate {
    const alternatives = names.map((name) => `${isIP(name) ? 'IP' : 'DNS'}:${name}`)
    return this.#make(`server_${++this.#issued}`, [
      ...['-subj', `/CN=${names[0]}`, '-CA', this.#own.certificate, '-CAkey', this.#own.key],
      ...['-addext', `subjectAltName=${alternatives.join(',')}`],
      ...['-addext', 'basicConstraints=critical,CA:FALSE'],
    ])
  }

  /** For `fetch` and `node:https` in this process. */
  trust(): this {
    setDefaultCACertificates([...getCACertificates(), readFileSync(this.file, 'utf8')])
    return this
  }

  #make(name: string, details: string[]): Certificate {
    const [certificate, key] = ['pem', 'key'].map((it) => join(this.folder, `${name}.${it}`))
    const request = 'req -x509 -noenc -days 30 -newkey ec -pkeyopt ec_paramgen_curve:P-256'
    const args = [...request.split(' '), '-out', certificate, '-keyout', key, ...details]
    execFileSync('openssl', args, { stdio: 'pipe' })
    return { certificate, key }
  }
}
