# Live mode with its own PostgreSQL; see docs/going-live.md. Its paths are from the folder above,
# which holds .env and a link to this file.
services:
  tiara:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      NODE_ENV: production
      HOST: 0.0.0.0
      PORT: 3333
      DATABASE_URL: postgres://tiara@postgres/tiara
      # Apart from the URL, where a / or a # in it would mean something else.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      # The proxy on the host reaches the container from Docker's private network.
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-uniquelocal}
    ports:
      - 127.0.0.1:3333:3333
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: tiara
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tiara]
      interval: 5s
      retries: 20

volumes:
  postgres:
