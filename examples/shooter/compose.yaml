# Two nodes that share their rooms through Redis. From the repository's root:
#   export CLUSTER_SECRET=$(openssl rand -hex 32)
#   docker compose -f examples/shooter/compose.yaml up --build
# For players on other machines, also set PUBLIC_ADDRESS to this one's.
name: tautline-shooter

x-node: &node
  build:
    context: ../..
    dockerfile: examples/shooter/Dockerfile
  depends_on: [redis]
  restart: unless-stopped
  # Longer than DRAIN_SECONDS.
  stop_grace_period: 130s

x-environment: &environment
  PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:-127.0.0.1}
  CLUSTER_SECRET: ${CLUSTER_SECRET:?make one with openssl rand -hex 32}
  REDIS_URL: redis://redis:6379
  DRAIN_SECONDS: 120

services:
  node-1:
    <<: *node
    ports: ["9208:9208/tcp", "9208:9208/udp"]
    environment:
      <<: *environment
      PORT: 9208
      NODE_URL: http://${PUBLIC_ADDRESS:-127.0.0.1}:9208

  node-2:
    <<: *node
    ports: ["9209:9209/tcp", "9209:9209/udp"]
    environment:
      <<: *environment
      PORT: 9209
      NODE_URL: http://${PUBLIC_ADDRESS:-127.0.0.1}:9209

  # It publishes no port, and keeps nothing: the nodes fill it again.
  redis:
    image: redis:7-alpine
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
