FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/dvorik \
    && /opt/dvorik/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
# The installed code is read-only to this user, so compiled computer players go in the cache.
# A new volume takes the owner and mode of the folder that it is mounted on.
RUN useradd --uid 10001 --create-home dvorik \
    && install --directory --owner dvorik /var/cache/dvorik \
    && install --directory --owner dvorik --mode 700 /backups
COPY --from=build /opt/dvorik /opt/dvorik
ENV PATH=/opt/dvorik/bin:$PATH \
    XDG_CACHE_HOME=/var/cache/dvorik \
    DVORIK_HOST=0.0.0.0
USER 10001
WORKDIR /home/dvorik
EXPOSE 8000
ENTRYPOINT ["dvorik"]
CMD ["serve"]
