FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node bin/tiara.js package \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/bin/*.js bin/
COPY --from=build /source/build/package build/package
RUN ln -s /app/bin/tiara.js /usr/local/bin/tiara

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3333
USER node
EXPOSE 3333
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["tiara"]
CMD ["start"]
