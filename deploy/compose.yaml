# docker compose -f deploy/compose.yaml up -d --build
name: pegbreak

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging:
    driver: local

# For another process, add a service like app2, to the proxy's depends_on and to nginx.conf too.
x-app: &app
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    # These follow from the services below.
    PEGBREAK_HOST: ""
    PORT: "8000"
    REDIS_URL: redis://redis:6379
    PEGBREAK_DATA_DIR: /data
    PEGBREAK_TRUSTED_PROXIES: "1"
    # These come from deploy/.env. An empty one is as if unset.
    PEGBREAK_REDIS_WAIT_REPLICAS: ${PEGBREAK_REDIS_WAIT_REPLICAS:-}
    PEGBREAK_ALLOW_DATA_LOSS: ${PEGBREAK_ALLOW_DATA_LOSS:-}
    PEGBREAK_PUSH_ORIGINS: ${PEGBREAK_PUSH_ORIGINS:-}
    PEGBREAK_PUBLIC_URL: ${PEGBREAK_PUBLIC_URL:-}
    PEGBREAK_CONTACT: ${PEGBREAK_CONTACT:-}
    PEGBREAK_LIMITS: ${PEGBREAK_LIMITS:-}
    # The port is not published: metrics are for a Prometheus on the `front` network.
    PEGBREAK_METRICS_PORT: ${PEGBREAK_METRICS_PORT:-}
    PEGBREAK_METRICS_HOST: 0.0.0.0
  read_only: true
  cap_drop: [ALL]
  networks: [front, store]
  depends_on:
    redis:
      condition: service_healthy

# nginx looks names up only when it starts, so it restarts whenever a process is replaced.
x-upstream: &upstream
  condition: service_healthy
  restart: true

services:
  proxy:
    <<: *service
    image: nginx:stable-alpine
    ports:
      - "${HTTP_PORT:-8000}:80"
      # For TLS, uncomment this port and the volume below, and set HTTP_PORT=80.
      # - "443:443"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      # - /etc/pegbreak/tls:/etc/pegbreak/tls:ro
    networks: [front]
    depends_on:
      app1: *upstream
      app2: *upstream

  app1: *app
  app2: *app

  redis:
    <<: *service
    image: redis:7-alpine
    # It has no password, and only the app's processes share its network.
    command: [redis-server, /etc/redis/pegbreak.conf, --bind, 0.0.0.0, --protected-mode, "no"]
    volumes:
      - ./redis.conf:/etc/redis/pegbreak.conf:ro
      - rooms:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      retries: 12

networks:
  front:
  store:
    internal: true

volumes:
  rooms:
