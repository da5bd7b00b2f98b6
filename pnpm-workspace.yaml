packages:
  - packages/*
  - apps/*
patchedDependencies:
  pdfjs-dist@6.5.438: packages/text-layer/patches/pdfjs-dist@6.5.438.patch

# tsdown writes declarations without the compiler's API, so TypeScript 7 serves.
peerDependencyRules:
  allowedVersions:
    typescript: "7"

# Their binaries come as packages; the scripts only check them.
ignoredBuiltDependencies:
  - esbuild
  - koffi

# The tests use Chroma's client, not its server.
ignoredOptionalDependencies:
  - chromadb-js-bindings-*
