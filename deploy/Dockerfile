# Installs the package: packed from the source in a checkout, and otherwise the tiara-*.tgz at hand.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN if [ -f adonisrc.ts ]; then \
    rm -f tiara-*.tgz && npm ci --ignore-scripts --no-audit --no-fund && npm pack; \
  fi
RUN npm install --global --prefix /opt/tiara --no-audit --no-fund ./tiara-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/tiara /opt/tiara
WORKDIR /app

ENV PATH=/opt/tiara/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=3333
USER node
EXPOSE 3333
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["tiara"]
CMD ["start"]
