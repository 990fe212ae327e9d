# Two replicas behind nginx: docker compose -f server/deploy/compose.yaml up --build
name: rondo

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  restart: unless-stopped

x-replica: &replica
  <<: *hardened
  build: ../..
  cpus: 1
  mem_limit: 512m
  stop_grace_period: 25s # longer than --drain-timeout

services:
  rondo-a: *replica
  rondo-b: *replica

  gateway:
    <<: *hardened
    image: nginx:stable-alpine
    user: nginx
    ports: ['127.0.0.1:8080:8080']
    volumes: ['./nginx.conf:/etc/nginx/nginx.conf:ro']
    tmpfs: [/tmp]
    depends_on:
      rondo-a: { condition: service_healthy }
      rondo-b: { condition: service_healthy }
