packages:
  - examples/*
  - bench
