# Build from the repository's root: docker build -f cmd/ants/Dockerfile -t ants .
FROM golang:1.26-alpine AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -o /out/ants ./cmd/ants

# Alpine rather than scratch, for the health check's wget. The image has no Postgres: set DATABASE_URL.
FROM alpine:3.22
COPY --from=build /out/ants /usr/local/bin/ants
USER 65534:65534
ENV PORT=8080
EXPOSE 8080
# -Y off, because this wget obeys http_proxy and ignores no_proxy.
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD address="${ANTS_ADDR:-$PORT}"; wget -q -Y off -O /dev/null "http://127.0.0.1:${address##*:}/readyz"
ENTRYPOINT ["ants"]
CMD ["serve"]
