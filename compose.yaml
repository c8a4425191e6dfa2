# One process on SQLite. Put BOT_TOKEN in .env, then: docker compose up -d --build
services:
  koloda:
    build: .
    env_file: .env
    environment:
      BOT_DATABASE: /data/koloda.db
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

volumes:
  data:
