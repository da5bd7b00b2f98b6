packages:
  - packages/*
  - apps/*

# tsdown writes declarations without the compiler's API, so TypeScript 7 serves.
peerDependencyRules:
  allowedVersions:
    typescript: "7"
