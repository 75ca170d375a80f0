# From the root of the repository: docker build -f deploy/Dockerfile -t pegbreak .

FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# The pinned libraries get a layer of their own, which outlasts changes to the source.
COPY requirements.txt .
RUN python -m venv /opt/pegbreak \
    && grep -v '^-e' requirements.txt > pinned.txt \
    && /opt/pegbreak/bin/pip install -r pinned.txt
# Building the package fetches Node and builds the client. Node stays behind in this stage.
COPY . .
RUN /opt/pegbreak/bin/pip install --no-deps . && /opt/pegbreak/bin/pip check

FROM python:3.11-slim
RUN useradd --uid 10001 pegbreak && install -d -o pegbreak -m 700 /data
COPY --from=build /opt/pegbreak /opt/pegbreak
ENV PATH=/opt/pegbreak/bin:$PATH PORT=8000 PEGBREAK_DATA_DIR=/data
USER 10001
EXPOSE 8000
# Not /readyz: a restart would not mend the store, and the process recovers by itself.
HEALTHCHECK --interval=10s --timeout=5s --start-period=15s CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % os.environ['PORT'])"]
ENTRYPOINT ["pegbreak"]
