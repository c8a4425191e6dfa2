# Three webhook workers on PostgreSQL, behind Caddy, which fetches the TLS certificate.
# .env needs BOT_TOKEN, BOT_WEBHOOK_SECRET, DOMAIN and POSTGRES_PASSWORD. See docs/workers.md.
# It needs Compose 2.23.1 or later, for the `content` under `configs`.
name: koloda-cluster

x-worker: &worker
  build: .
  env_file: .env
  environment:
    BOT_DATABASE: postgresql://koloda:${POSTGRES_PASSWORD:?}@postgres/koloda
    BOT_WEBHOOK_URL: https://${DOMAIN:?}/telegram
    BOT_LISTEN: 0.0.0.0:8080
    BOT_METRICS_LISTEN: 0.0.0.0:9090
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:9090/healthz')"]
    interval: 10s
  ulimits:
    nofile: 65536  # each open live table is a socket
  depends_on: [postgres]
  restart: unless-stopped

services:
  worker1: *worker
  worker2: *worker
  worker3: *worker

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: koloda
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, -U, koloda]
      interval: 10s
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

  proxy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    volumes:
      - caddy:/data
    restart: unless-stopped

configs:
  caddy:
    content: |
      ${DOMAIN:?} {
        reverse_proxy worker1:8080 worker2:8080 worker3:8080 {
          lb_try_duration 10s
          # An update or a move counts once however often it comes, so any request may be retried.
          lb_retry_match {
            method GET POST
          }
          request_buffers 1MiB
          fail_duration 10s
          transport http {
            dial_timeout 1s
            response_header_timeout 4s
          }
        }
      }

volumes:
  postgres:
  caddy:
