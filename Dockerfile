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
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libgmp10 libcjson1 libmicrohttpd12 libcsv3 libunistring2 \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
COPY --from=build /src/build/rondo /usr/local/bin/rondo
# A number, so that Kubernetes can verify runAsNonRoot.
USER 10001:10001
ENV RONDO_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/local/bin/rondo", "--healthcheck"]
ENTRYPOINT ["/usr/local/bin/rondo"]

FROM with-shell AS gather
USER root
COPY server/deploy/gather.sh /
RUN sh /gather.sh /usr/local/bin/rondo /image

FROM scratch
COPY --from=gather /image /
USER 10001:10001
ENV RONDO_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/local/bin/rondo", "--healthcheck"]
ENTRYPOINT ["/usr/local/bin/rondo"]
