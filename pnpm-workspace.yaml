packages:
  - examples/*
  - bench

# geckos.io asks for an older release, which downloads its binary at install time.
overrides:
  node-datachannel: 0.33.4
