# One process on SQLite. Put BOT_TOKEN in .env, then: docker compose up -d --build
services:
  koloda:
    build: .
    env_file: .env
    environment:
      BOT_DATABASE: /data/koloda.db
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
