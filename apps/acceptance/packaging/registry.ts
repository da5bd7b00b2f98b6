import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runServer } from 'verdaccio';

/** An empty Verdaccio on loopback, and an .npmrc that sends the @pdfx scope to it. */
export async function startRegistry(folder) {
  const app = await runServer({
    self_path: folder,
    storage: join(folder, 'storage'),
    packages: { '@pdfx/*': { access: '$all', publish: '$all' } },
    auth: { htpasswd: { file: join(folder, 'htpasswd') } },
    uplinks: {},
    max_body_size: '100mb',
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `//127.0.0.1:${server.address().port}/`;
  return {
    url: `http:${address}`,
    /** npm wants a token, also where the registry asks for none. */
    signIn: (project) => writeFileSync(join(project, '.npmrc'), `${address}:_authToken=anonymous\n`),
    useIn: (project) => writeFileSync(join(project, '.npmrc'), `@pdfx:registry=http:${address}\n`),
    close: () => server.close().closeAllConnections(),
  };
}
