import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unprivilegedUser } from '#bench/stage/postgres'
import { Program } from '#bench/stage/processes'
import { PATH } from '#tests/support/nginx'

export function startPgBouncer(folder: string, port: number, postgresPort: number): Program {
  const file = join(folder, 'pgbouncer.ini')
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgresPort} user=postgres`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 40',
    'server_login_retry = 1',
  ]
  writeFileSync(file, lines.join('\n'), { mode: 0o644 })
  const launch = { executable: 'pgbouncer', ...unprivilegedUser() }
  return new Program([file], { PATH }, join(folder, 'pgbouncer.log'), launch)
}
