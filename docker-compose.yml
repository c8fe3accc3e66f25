# `docker compose up --build` serves the game at http://127.0.0.1:8080.
# With `--profile https` and ANTS_DOMAIN set, it also serves it to everyone at that domain.
name: ants

services:
  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: ants
      POSTGRES_DB: ants
      # Only the server can reach this Postgres: it publishes no port.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-ants}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    command: [postgres, -c, max_wal_size=2GB, -c, jit=off, -c, log_error_verbosity=terse]
    shm_size: 256mb
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the image's first-run server answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ants, --dbname=ants]
      interval: 2s
      timeout: 3s
      retries: 5
      start_period: 1m
    restart: unless-stopped

  server:
    build:
      context: .
      dockerfile: cmd/ants/Dockerfile
    environment:
      DATABASE_URL: postgres://ants@postgres:5432/ants?sslmode=disable
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-ants}
      # Only Caddy and this machine reach the server, and both do so from the network below.
      ANTS_TRUSTED_PROXIES: ${ANTS_SUBNET:-172.29.61.0/24},${ANTS_TRUSTED_PROXIES:-}
      # Passed on from the shell or .env, when set there.
      ANTS_BASE_PATH:
      ANTS_CACHE_MB:
      ANTS_CORS_ORIGINS:
      ANTS_KEEP_UNRANKED:
      ANTS_LOG_LEVEL:
      ANTS_MAX_STREAMS:
      ANTS_METRICS_ADDR:
      ANTS_OIDC_CLIENT_ID:
      ANTS_OIDC_CLIENT_SECRET:
      ANTS_OIDC_DOMAINS:
      ANTS_OIDC_ISSUER:
      ANTS_OIDC_KEY_CLAIM:
      ANTS_OIDC_NAME:
      ANTS_PUBLIC_URL:
      ANTS_RATE_LIMIT:
      ANTS_SIGN_UPS:
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    volumes:
      - downloads:/tmp # a whole CSV is written there before it is sent
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  caddy:
    image: caddy:2
    profiles: [https]
    environment:
      ANTS_DOMAIN: ${ANTS_DOMAIN:-localhost}
    ports:
      # IPv4 alone: Docker would relay IPv6 callers, and they would all have its address.
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    volumes:
      - ./cmd/ants/packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: ${ANTS_SUBNET:-172.29.61.0/24}

volumes:
  certificates:
  downloads:
  postgres:
