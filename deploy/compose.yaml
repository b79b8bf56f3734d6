# nginx, Voiceshop, PostgreSQL and Valkey on one machine. docs/operations.md has the steps.
name: voiceshop

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/voiceshop/tls:ro

  shop:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: ["up", "--workers", "2"]
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    # On nginx's loopback, nothing else can reach the shop and forge the forwarded headers.
    network_mode: service:proxy
    env_file: .env
    environment:
      VOICESHOP_HOST: 127.0.0.1
      VOICESHOP_PUBLIC_URL: ${VOICESHOP_PUBLIC_URL:?set it in deploy/.env, for example https://shop.example.com}
      DATABASE_URL: postgresql://voiceshop:${STORE_PASSWORD}@postgres/voiceshop
      REDIS_URL: redis://:${STORE_PASSWORD}@valkey/0
    volumes: ["shop:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_healthy }

  postgres:
    image: pgvector/pgvector:pg18
    # Failed statements and rows can hold shoppers' words.
    command: ["postgres", "--jit=off", "--max_connections=300", "--log_min_error_statement=panic", "--log_error_verbosity=terse"]
    restart: unless-stopped
    shm_size: 512m
    environment:
      POSTGRES_USER: voiceshop
      POSTGRES_PASSWORD: ${STORE_PASSWORD:?set it in deploy/.env to the output of openssl rand -hex 24}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "voiceshop"]
      interval: 3s
      retries: 40

  valkey:
    image: valkey/valkey:9-alpine
    command: ["valkey-server", "--appendonly", "yes", "--requirepass", "${STORE_PASSWORD}"]
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${STORE_PASSWORD}
    volumes: ["valkey:/data"]
    healthcheck:
      test: ["CMD-SHELL", "valkey-cli ping | grep -q PONG"]
      interval: 3s
      retries: 40

volumes:
  shop:
  postgres:
  valkey:
