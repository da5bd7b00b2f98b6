// npm runs this when it installs the repository itself, as from a git URL: it puts the command and all it needs in dist.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm') && !existsSync('dist')) {
  // The outer npm's settings, such as --global, are not meant for this build.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|prefix|omit|include|force|engine[_-]strict)$/i.test(name),
    ),
  );
  execSync('node .ci/setup.mjs', { stdio: 'inherit', env });
  // npm can pack neither symbolic nor hard links.
  const plainFiles = '--config.node-linker=hoisted --config.package-import-method=copy';
  // The patched pdf.js is in the build already, and is not installed.
  const unusedPatches = '--config.allow-unused-patches=true';
  execSync(`pnpm --filter @pdfx/cli deploy --legacy --prod ${plainFiles} ${unusedPatches} dist`, {
    stdio: 'inherit',
    env,
  });
}
