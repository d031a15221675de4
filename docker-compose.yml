# Dvorik on one machine, with TLS. See docs/operations.md.
name: dvorik

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates its files.

x-settings: &settings
  DVORIK_REDIS: redis://redis:6379
  DVORIK_DATABASE: postgresql://dvorik@postgres:5432/dvorik
  # Apart from the URL, in which some characters would need escaping.
  PGPASSWORD: &password ${DATABASE_PASSWORD:?put a long random DATABASE_PASSWORD in .env}
  DVORIK_METRICS_HOST: 0.0.0.0
  DVORIK_METRICS_PORT: 9100

x-dvorik: &dvorik
  <<: *service
  build:
    context: .
    dockerfile: deploy/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy

x-often: &often
  interval: 5s
  timeout: 5s
  start_period: 60s

x-node: &node
  <<: *dvorik
  command: [serve]
  environment:
    <<: *settings
    DVORIK_PORT: 8000
    DVORIK_THINKERS: 0
    DVORIK_TRUSTED_PROXIES: &caddy-address 172.29.53.2
  networks: [front, back, out]
  healthcheck:
    <<: *often
    test:
      - CMD
      - python
      - -c
      - |
        import http.client, os
        node = http.client.HTTPConnection("127.0.0.1", int(os.environ["DVORIK_PORT"]))
        node.request("GET", "/healthz")
        assert node.getresponse().status == 200

services:
  caddy:
    <<: *service
    image: caddy:2.11
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=your.domain in a file called .env}
      NODES: node1:8000 node2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      public:
      front:
        ipv4_address: *caddy-address
    healthcheck:
      <<: *often
      test: [CMD, nc, -z, 127.0.0.1, "443"]

  node1: *node
  node2: *node

  worker:
    <<: *dvorik
    command: [worker]
    environment:
      <<: *settings
      DVORIK_DATA: /backups # Where `dvorik restore` puts what it replaces.
    volumes:
      - backups:/backups
    networks: [back, out]
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, os
          worker = http.client.HTTPConnection("127.0.0.1", int(os.environ["DVORIK_METRICS_PORT"]))
          worker.request("GET", "/metrics")
          assert b"\ndvorik_redis_up 1" in worker.getresponse().read()

  redis:
    <<: *service
    image: redis:8
    command: [redis-server, /etc/redis.conf]
    volumes:
      - ./deploy/redis.conf:/etc/redis.conf:ro
      - games:/data
    networks: [back]
    healthcheck:
      <<: *often
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  postgres:
    <<: *service
    image: postgres:17 # Another major version cannot open the volume.
    environment:
      POSTGRES_USER: dvorik
      POSTGRES_PASSWORD: *password
    volumes:
      - archive:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      <<: *often
      # Over TCP: while the image sets itself up, a passing server answers on the Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dvorik]

networks:
  # Without IPv6 here, Docker would relay every IPv6 visitor from one address of its own.
  public:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd64:766f:7269::/64
  front:
    internal: true # So that Caddy's ports are published through `public`.
    ipam:
      config:
        # Caddy's address lies outside the range that is handed out, so nothing else can get it.
        - subnet: 172.29.53.0/24
          ip_range: 172.29.53.128/25
  back:
    internal: true
  out: {} # The way to browsers' push services. Nothing is published on it.

volumes:
  archive:
  backups:
  certificates:
  games:
