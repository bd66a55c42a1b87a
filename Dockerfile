FROM debian:trixie-slim AS build
# Debian keeps only the newest version of each package, so a pin would break the build at its next security update.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3-venv \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY knowledge knowledge
RUN python3 -m venv /opt/hpcmedic \
    && /opt/hpcmedic/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM debian:trixie-slim
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3 tesseract-ocr tesseract-ocr-eng \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin hpcmedic \
    && install --directory --owner hpcmedic --group hpcmedic --mode 700 /data
COPY --from=build /opt/hpcmedic /opt/hpcmedic
ENV PATH=/opt/hpcmedic/bin:$PATH HPCMEDIC_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=2 CMD ["hpcmedic", "doctor", "--alive"]
ENTRYPOINT ["hpcmedic"]
CMD ["serve"]
