FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/alea UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# Dependencies first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra postgres --extra metrics --no-install-project
COPY README.md LICENSE ./
COPY migrations migrations
COPY bot bot
RUN uv sync --frozen --no-dev --extra postgres --extra metrics --no-editable

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home alea \
    && install --directory --owner alea --group alea /data
COPY --from=build /opt/alea /opt/alea
ENV PATH=/opt/alea/bin:$PATH DATABASE_URL=sqlite:////data/alea.db PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m CMD ["alea", "health"]
CMD ["alea", "run"]
