import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unprivilegedUser } from '#bench/stage/postgres'
import { Program } from '#bench/stage/processes'

/** Debian keeps both off an ordinary user's PATH. */
export const PATH = `${process.env.PATH}:/usr/sbin`

/** As docs/going-live.md sets it up, but with no cache, which would hide the servers' faults. */
export function startNginx(folder: string, port: number, serverPorts: number[]): Program {
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  const file = join(folder, 'nginx.conf')
  writeFileSync(
    file,
    `daemon off;
    master_process off;
    pid nginx.pid;
    events { worker_connections 16384; }
    http {
      access_log off;
      ${scratch.map((name) => `${name}_temp_path nginx_${name};`).join(' ')}
      upstream tiara {
        ${serverPorts.map((it) => `server 127.0.0.1:${it} max_fails=0;`).join(' ')}
        keepalive 64;
      }
      server {
        listen 127.0.0.1:${port} backlog=4096;
        proxy_http_version 1.1;
        proxy_set_header Connection "";
        proxy_set_header Host $http_host;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        proxy_buffer_size 16k;
        proxy_buffers 16 16k;
        location / { proxy_pass http://tiara; }
      }
    }`
  )
  const log = join(folder, 'nginx.log')
  const args = ['-p', folder, '-c', file, '-e', 'stderr']
  return new Program(args, { PATH }, log, { executable: 'nginx' })
}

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
