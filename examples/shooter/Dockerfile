# From the repository's root: docker build -f examples/shooter/Dockerfile -t tautline-shooter .

FROM node:20-bookworm-slim AS build
WORKDIR /app
RUN npm install --global pnpm@10.34.10
ENV CI=true
COPY . .
RUN pnpm install --frozen-lockfile --ignore-scripts --filter tautline
RUN node scripts/build.mjs && pnpm exec vite build examples/shooter
# ioredis is optional for Tautline, and needed by this server. The lockfile still decides every version.
RUN npm pkg set "dependencies.ioredis=$(node -p 'require("./package.json").devDependencies.ioredis')" \
 && npm pkg delete devDependencies.ioredis \
 && rm -rf node_modules \
 && pnpm install --prod --no-frozen-lockfile --ignore-scripts --filter tautline

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/examples/shooter/dist dist
# By default, `docker stop` waits 10 seconds.
ENV NODE_ENV=production PORT=9208 DRAIN_SECONDS=6
USER node
EXPOSE 9208/tcp 9208/udp
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "dist/server.js"]
