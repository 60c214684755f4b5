FROM python:3.11-slim

# libfribidi0 lets Pillow draw right-to-left names. redis-server is used only without REDIS_URL.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 parlour \
    && install --directory --owner parlour /data

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

# No EXPOSE, which Dokku would take for the public port, and no VOLUME, which Railway refuses.
USER parlour
ENV DATA_DIR=/data
CMD ["parlourbot"]
