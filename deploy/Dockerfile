# Build from the project's root: docker build -f deploy/Dockerfile -t voiceshop .
FROM python:3.12-slim

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY requirements.txt /tmp/requirements.txt
RUN pip install --no-deps -r /tmp/requirements.txt
RUN --mount=target=/source pip install --no-deps /source

RUN useradd --system --create-home voiceshop && install -d -o voiceshop -m 700 /data
USER voiceshop
ENV VOICESHOP_HOME=/data VOICESHOP_HOST=0.0.0.0
WORKDIR /data
VOLUME /data
EXPOSE 8000

# The first start downloads the models into the volume.
HEALTHCHECK --start-period=20m CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/api/v1/ready', timeout=10)"]
ENTRYPOINT ["voiceshop"]
CMD ["up"]
