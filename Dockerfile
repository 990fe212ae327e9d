# For the labels, pass SOURCE (the repository's URL), REVISION and CREATED with --build-arg.
FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        gcc libc6-dev make cmake pkg-config libgmp-dev libcjson-dev libmicrohttpd-dev \
        libcsv-dev libunistring-dev
WORKDIR /src
COPY . .
RUN cmake -S . -B build -DRONDO_TESTS=OFF -DCMAKE_EXE_LINKER_FLAGS=-s \
    && cmake --build build --parallel "$(nproc)" --target rondo

# For those who want a shell: docker build --target with-shell
FROM debian:bookworm-slim AS with-shell
# The base image already has libc and GnuTLS, so only an upgrade takes Debian's fixes to them.
RUN apt-get update \
    && apt-get upgrade -y \
    && apt-get install -y --no-install-recommends \
        libgmp10 libcjson1 libmicrohttpd12 libcsv3 libunistring2 \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
COPY --from=build /src/build/rondo /usr/local/bin/rondo
# A number, so that Kubernetes can verify runAsNonRoot.
USER 10001:10001
ENV RONDO_HOST=::
EXPOSE 8080
ARG SOURCE
ARG REVISION
ARG CREATED
LABEL org.opencontainers.image.title="rondo" \
      org.opencontainers.image.description="Solver for the Josephus problem, the counting game and the clock puzzle" \
      org.opencontainers.image.version="2.0.0" \
      org.opencontainers.image.source="$SOURCE" \
      org.opencontainers.image.revision="$REVISION" \
      org.opencontainers.image.created="$CREATED"
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/local/bin/rondo", "--healthcheck"]
ENTRYPOINT ["/usr/local/bin/rondo"]

FROM with-shell AS gather
USER root
COPY server/deploy/gather.sh /
RUN sh /gather.sh /usr/local/bin/rondo /image

FROM scratch
COPY --from=gather /image /
USER 10001:10001
ENV RONDO_HOST=::
EXPOSE 8080
ARG SOURCE
ARG REVISION
ARG CREATED
LABEL org.opencontainers.image.title="rondo" \
      org.opencontainers.image.description="Solver for the Josephus problem, the counting game and the clock puzzle" \
      org.opencontainers.image.version="2.0.0" \
      org.opencontainers.image.source="$SOURCE" \
      org.opencontainers.image.revision="$REVISION" \
      org.opencontainers.image.created="$CREATED"
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/local/bin/rondo", "--healthcheck"]
ENTRYPOINT ["/usr/local/bin/rondo"]
