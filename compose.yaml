# One process on SQLite. Put BOT_TOKEN in .env, then: docker compose up -d --build
# The profile `https` adds Caddy, which serves the live table at BOT_WEB_URL. See docs/live-table.md.
services:
  koloda:
    build: .
    env_file: .env
    environment:
      BOT_DATABASE: /data/koloda.db
      # No port is published, so this is open only to the other services here.
      BOT_LISTEN: ${BOT_LISTEN:-0.0.0.0:8080}
      BOT_METRICS_LISTEN: ${BOT_METRICS_LISTEN:-127.0.0.1:9090}
    healthcheck:
      test:
        - CMD-SHELL
        - python -c "import urllib.request as u; u.urlopen('http://127.0.0.1:$${BOT_METRICS_LISTEN##*:}/healthz')"
      interval: 30s
      start_period: 30s
    ulimits:
      nofile: 65536  # each open live table is a socket
    volumes:
      - data:/data
    restart: unless-stopped

  caddy:
    profiles: [https]
    image: caddy:2
    environment:
      URL: ${BOT_WEB_URL:-}
    # Caddy takes the address without its path, and gets the certificate by itself.
    command:
      - sh
      - -c
      - |
        host=$${URL#https://}
        : "$${host:?Set BOT_WEB_URL in .env}"
        exec caddy reverse-proxy --from "$${host%%/*}" --to koloda:8080
    ports: ["80:80", "443:443"]
    volumes:
      - caddy:/data
    restart: unless-stopped

volumes:
  data:
  caddy:
