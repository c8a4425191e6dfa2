ARG BASE=python:3.12-slim-bookworm

FROM ${BASE} AS build
WORKDIR /src
COPY requirements.txt ./
RUN python3 -m venv /opt/koloda && /opt/koloda/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/koloda/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
RUN useradd --uid 10001 koloda && install -d -o koloda /data
COPY --from=build /opt/koloda /opt/koloda
ENV PATH=/opt/koloda/bin:$PATH BOT_DATABASE=/data/koloda.db
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["koloda"]
